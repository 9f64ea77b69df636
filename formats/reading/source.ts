// A file as rows of cells.
import { detect } from "chardet";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/web-worker";
import { isNumber } from "./cells";
import { checkSize, LIMITS, MOST_XLSX_MEGABYTES, Refusal } from "./limits";

export type Row = string[];

export interface Source {
  /** Empty for a workbook. */
  delimiter: string;
  sample: Row[];
  /** Hands over the rows that are not empty, a batch at a time, with the share of the file that is done. */
  read(onRows: (rows: Row[], share: number) => void): void;
}

const SAMPLE_LENGTH = 200_000;
const SAMPLE_ROWS = 300;
const CHUNK_LENGTH = 2 ** 20;

const isFilled = (row: Row): boolean => row.some((cell) => cell.trim() !== "");

export function textOf(file: ArrayBuffer): string {
  checkSize(file.byteLength, LIMITS.megabytes);
  const start = new Uint8Array(file.slice(0, SAMPLE_LENGTH));
  const decoder = new TextDecoder(detect(start)?.replace("ASCII", "UTF-8"));
  if (decoder.decode(start).includes("\0")) throw new Refusal("binary-file");
  return decoder.decode(file).replace(/\r\n?/g, "\n");
}

/** Runs of spaces and tabs become one space, except between quotes. */
const squeezed = (text: string): string =>
  text.replace(/("[^"\n]*")|[ \t]+/g, (_, quoted) => quoted ?? " ").replace(/^ | $/gm, "");

export function commonWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + length);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** The right delimiter gives rows of one width, and leaves the numbers whole. */
function merit(rows: Row[]): number {
  const width = commonWidth(rows);
  const even = rows.filter((row) => row.length === width);
  const cells = even.flat().filter((cell) => cell.trim());
  if (width < 2) return 0;
  return (even.length / rows.length) * (0.01 + cells.filter(isNumber).length / cells.length);
}

export function sourceOfText(text: string): Source {
  if (!text.trim()) throw new Refusal("empty-file");
  const start = text.slice(0, SAMPLE_LENGTH);
  const candidates = ["\t", ";", "|", ",", " "].map((delimiter) => {
    const rows = Papa.parse<Row>(delimiter === " " ? squeezed(start) : start, {
      delimiter,
      newline: "\n",
    }).data;
    // The last row of a sample is cut short.
    const sample = rows
      .slice(0, text === start ? undefined : -1)
      .filter(isFilled)
      .slice(0, SAMPLE_ROWS);
    // "1,5;2,5" splits at its commas too, but a cell hardly holds a tab or a semicolon by chance.
    return { delimiter, sample, merit: merit(sample) * (", ".includes(delimiter) ? 1 : 1.5) };
  });
  const [{ delimiter, sample }] = candidates.toSorted((a, b) => b.merit - a.merit);
  const whole = delimiter === " " ? squeezed(text) : text;
  return {
    delimiter,
    sample,
    read(onRows) {
      let done = 0;
      Papa.parse<Row>(whole, {
        delimiter,
        newline: "\n",
        chunkSize: CHUNK_LENGTH,
        chunk({ data, errors, meta }: Papa.ParseResult<Row>) {
          // A broken quote swallows the rows after it. The row that a chunk ends in comes again.
          const broken = errors.find(({ type, row = 0 }) => type === "Quotes" && row < data.length);
          if (broken) throw new Refusal("open-quote", { row: done + (broken.row ?? 0) + 1 });
          done += data.length;
          onRows(data.filter(isFilled), meta.cursor / whole.length);
        },
        complete() {},
      });
    },
  };
}

export const isWorkbook = (file: ArrayBuffer): boolean =>
  new TextDecoder().decode(file.slice(0, 4)) === "PK\x03\x04";

/** By the name of each sheet that has something in it. */
export async function sourcesOfWorkbook(file: ArrayBuffer): Promise<Map<string, Source>> {
  checkSize(file.byteLength, MOST_XLSX_MEGABYTES);
  const sheets = await readWorkbook(file).catch(() => {
    throw new Refusal("binary-file");
  });
  const textOfCell = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString() : String(cell ?? "");
  const sources = new Map<string, Source>();
  for (const { sheet, data } of sheets) {
    const rows = data.map((row) => row.map(textOfCell)).filter(isFilled);
    if (rows.length === 0) continue;
    sources.set(sheet, {
      delimiter: "",
      sample: rows.slice(0, SAMPLE_ROWS),
      read: (onRows) => onRows(rows, 1),
    });
  }
  if (sources.size === 0) throw new Refusal("empty-file");
  return sources;
}
