// Text whose cells are split by commas, semicolons, tabs, bars or spaces.
import Papa from "papaparse";
import { isNumber } from "./cells";
import { Refusal } from "./limits";
import { commonWidth, isFilled, type Row, SAMPLE_ROWS, type Source } from "./source";

const CHUNK_LENGTH = 2 ** 20;

/** Runs of spaces and tabs become one space, except between quotes. */
const squeezed = (text: string): string =>
  text.replace(/("[^"\n]*")|[ \t]+/g, (_, quoted) => quoted ?? " ").replace(/^ | $/gm, "");

/** The right delimiter gives rows of one width, and leaves the numbers whole. */
function merit(rows: Row[], delimiter: string): number {
  const width = commonWidth(rows);
  const even = rows.filter((row) => row.length === width);
  const cells = even.flat().filter((cell) => cell.trim());
  if (width < 2) return 0;
  const share = (test: (cell: string) => boolean): number =>
    cells.filter(test).length / cells.length;
  // Words with spaces split evenly too, but leave the real delimiter inside the pieces.
  const isFalse = delimiter === " " && share((cell) => /[,;|]/.test(cell) && !isNumber(cell)) > 0.2;
  // "1,5;2,5" splits at its commas too, but a cell hardly holds a tab or a semicolon by chance.
  const weight = ", ".includes(delimiter) ? 1 : 1.5;
  return (isFalse ? 0.001 : weight) * (even.length / rows.length) * (0.01 + share(isNumber));
}

export function delimitedSource(text: string): Source {
  const start = text.slice(0, CHUNK_LENGTH);
  const candidates = ["\t", ";", "|", ",", " "].map((delimiter) => {
    const rows = Papa.parse<Row>(delimiter === " " ? squeezed(start) : start, {
      delimiter,
      newline: "\n",
      preview: 10 * SAMPLE_ROWS,
    }).data;
    // The last row of a sample is cut short.
    const sample = rows
      .slice(0, text === start ? undefined : -1)
      .filter(isFilled)
      .slice(0, SAMPLE_ROWS);
    return { delimiter, sample, merit: merit(sample, delimiter) };
  });
  const [{ delimiter, sample }] = candidates.toSorted((a, b) => b.merit - a.merit);
  const whole = delimiter === " " ? squeezed(text) : text;
  return {
    delimiter,
    sample,
    read(onRow, onProgress) {
      let done = 0;
      Papa.parse<Row>(whole, {
        delimiter,
        newline: "\n",
        chunkSize: CHUNK_LENGTH,
        chunk({ data, errors, meta }: Papa.ParseResult<Row>) {
          // A broken quote swallows the rows after it. The row that a chunk ends in comes again.
          const broken = errors.find(({ type, row = 0 }) => type === "Quotes" && row < data.length);
          if (broken) throw new Refusal("open-quote", { row: done + (broken.row ?? 0) + 1 });
          for (const row of data) {
            done++;
            if (isFilled(row)) onRow(row, done);
          }
          // Papa reads the next chunk from inside this call's caller, and so would hold every row to the end.
          data.length = 0;
          onProgress(meta.cursor / whole.length);
        },
        complete() {},
      });
    },
  };
}
