// The sheets of an xlsx file. Only filled cells are kept, so a far-off one costs no more than any other.
import { unzipSync } from "fflate";
import { Parser } from "saxen";
import { checkShape, LIMITS, Refusal } from "./limits";
import { type Row, SAMPLE_ROWS, type Source } from "./source";

type Attributes = Record<string, string>;

interface Listener {
  open?(tag: string, attributes: () => Attributes): void;
  /** With the text of the values and strings since the last cell or shared string began. */
  close?(tag: string, text: string): void;
}

const DAY = 86_400_000;
/** The numbers of the built-in formats that show a date. */
const DATE_FORMATS = /^(1[4-7]|22|2[7-9]|3[0146]|5[0-47-8])$/;

const withoutPrefix = (name: string): string => name.slice(name.indexOf(":") + 1);

function partOf(file: ArrayBuffer, path: string): string {
  const parts = unzipSync(new Uint8Array(file), {
    filter({ name, originalSize }) {
      if (name !== path) return false;
      if (originalSize > LIMITS.megabytes * 1e6) throw new Refusal("large-table", LIMITS);
      return true;
    },
  });
  return new TextDecoder().decode(parts[path]);
}

function walk(xml: string, { open, close }: Listener): void {
  if (!xml) return;
  const parser = new Parser();
  let [text, isInText, isPhonetic] = ["", false, false];
  parser.on("openTag", (name, attributes, decode) => {
    const tag = withoutPrefix(name);
    if (tag === "c" || tag === "si") text = "";
    isPhonetic ||= tag === "rPh";
    isInText = !isPhonetic && (tag === "v" || tag === "t");
    open?.(tag, () => {
      const [given, decoded]: Attributes[] = [attributes(), {}];
      for (const key in given) decoded[withoutPrefix(key)] = decode(given[key]);
      return decoded;
    });
  });
  parser.on("text", (piece, decode) => {
    if (isInText) text += decode(piece);
  });
  parser.on("closeTag", (name) => {
    const tag = withoutPrefix(name);
    isInText = false;
    isPhonetic &&= tag !== "rPh";
    close?.(tag, text);
  });
  parser.parse(xml);
}

function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (tag, attributes) => tag === wanted && found.push(attributes()) });
  return found;
}

function sharedStringsOf(xml: string): string[] {
  const strings: string[] = [];
  walk(xml, { close: (tag, text) => tag === "si" && strings.push(text) });
  return strings;
}

/** For each style of cell, whether it shows a date. */
function dateStylesOf(xml: string): boolean[] {
  const codes = new Map(elementsOf(xml, "numFmt").map((each) => [each.numFmtId, each.formatCode]));
  const styles: boolean[] = [];
  let isInCells = false;
  walk(xml, {
    open(tag, attributes) {
      isInCells ||= tag === "cellXfs";
      if (!isInCells || tag !== "xf") return;
      const { numFmtId } = attributes();
      const code = codes.get(numFmtId)?.replace(/"[^"]*"|\[[^[\]]*\]|[\\_*]./g, "");
      styles.push(code === undefined ? DATE_FORMATS.test(numFmtId) : /[dy]/i.test(code));
    },
    close(tag) {
      isInCells &&= tag !== "cellXfs";
    },
  });
  return styles;
}

const columnOf = (address: string): number =>
  [...address.replace(/\d/g, "")].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);

function sourceOf(xml: string, textOf: (cell: Attributes, text: string) => string): Source {
  const lines: { shown: number; places: number[]; cells: Row }[] = [];
  const used = new Set<number>();
  let [shown, place, cell] = [0, 0, {} as Attributes];
  walk(xml, {
    open(tag, attributes) {
      if (tag === "row") [shown, place] = [Number(attributes().r ?? shown + 1), 0];
      if (tag !== "c") return;
      cell = attributes();
      place = cell.r ? columnOf(cell.r) : place + 1;
    },
    close(tag, text) {
      const content = tag === "c" && text ? textOf(cell, text) : "";
      if (!content.trim()) return;
      if (lines.at(-1)?.shown !== shown) lines.push({ shown, places: [], cells: [] });
      lines[lines.length - 1].places.push(place);
      lines[lines.length - 1].cells.push(content);
      checkShape(lines.length - 1, used.add(place).size);
    },
  });
  // Columns with nothing in them are closed up.
  const columns = new Map([...used].sort((a, b) => a - b).map((each, column) => [each, column]));
  const rowOf = ({ places, cells }: (typeof lines)[number]): Row => {
    const row: Row = Array(columns.size).fill("");
    for (const [i, each] of places.entries()) row[columns.get(each) as number] = cells[i];
    return row;
  };
  return {
    delimiter: "",
    sample: lines.slice(0, SAMPLE_ROWS).map(rowOf),
    read(onRow) {
      for (const line of lines) onRow(rowOf(line), line.shown);
    },
  };
}

export interface WorkbookSheet {
  name: string;
  isHidden: boolean;
  open(): Source;
}

export const isWorkbook = (file: ArrayBuffer): boolean =>
  new TextDecoder().decode(file.slice(0, 4)) === "PK\x03\x04";

/** Those that hold cells, and not a chart. */
export function sheetsOf(file: ArrayBuffer): WorkbookSheet[] {
  const book = partOf(file, "xl/workbook.xml");
  if (!book) throw new Refusal("binary-file");
  const links = elementsOf(partOf(file, "xl/_rels/workbook.xml.rels"), "Relationship");
  const linked = (link?: Attributes): string =>
    link ? partOf(file, link.Target.replace(/^(?!\/)/, "/xl/").slice(1)) : "";
  const ofType = (type: string): Attributes[] => links.filter(({ Type }) => Type.endsWith(type));
  const strings = sharedStringsOf(linked(ofType("/sharedStrings")[0]));
  const isDateStyle = dateStylesOf(linked(ofType("/styles")[0]));
  const isFrom1904 = /^(1|true)$/.test(elementsOf(book, "workbookPr")[0]?.date1904);
  const epoch = isFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);

  const textOf = ({ t: type = "n", s: style = "0" }: Attributes, text: string): string => {
    if (type === "s") return strings[Number(text)] ?? "";
    if (type === "b") return String(text === "1" || text === "true");
    if (type !== "n" || !isDateStyle[Number(style)]) return text;
    // A number that no calendar holds stays as it is, and is one unreadable cell.
    return new Date(epoch + 1000 * Math.round((Number(text) * DAY) / 1000)).toJSON() ?? text;
  };
  return elementsOf(book, "sheet").flatMap(({ name, id, state = "visible" }) => {
    const link = ofType("/worksheet").find(({ Id }) => Id === id);
    const open = (): Source => sourceOf(linked(link), textOf);
    return link ? [{ name, isHidden: state !== "visible", open }] : [];
  });
}
