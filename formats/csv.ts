// A grid as CSV, a part at a time.

import Papa from "papaparse";
import type { Cell, Grid } from "./grids";
import type { Sheet } from "./sheet";

export type CsvStyle = Pick<Sheet, "decimal" | "delimiter">;

const VALUES_A_PART = 20_000;
const FORMULA = /^(?![-+]\d+([.,]\d+)?(e[-+]\d+)?$)\s*[-+=@\t\r]/;

/** The nearest to a file's own that a spreadsheet opens as CSV, which tabs and spaces are not. */
export const styleLike = ({ decimal, delimiter }: CsvStyle): CsvStyle => ({
  decimal,
  delimiter: decimal === "comma" || delimiter === ";" ? ";" : ",",
});

/** Numbers keep every digit. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function* csv(
  header: string[],
  rows: number,
  rowAt: Grid["rowAt"],
  { decimal, delimiter }: CsvStyle = { decimal: "point", delimiter: "," },
): Generator<string> {
  const withComma = (cell: Cell): Cell =>
    typeof cell === "number" && Number.isFinite(cell) ? String(cell).replace(".", ",") : cell;
  const lineAt = decimal === "comma" ? (place: number) => rowAt(place).map(withComma) : rowAt;
  const unparse = (lines: Cell[][]): string =>
    `${Papa.unparse(lines, { delimiter, escapeFormulae: FORMULA })}\r\n`;
  // The mark makes Excel read UTF-8.
  yield `\ufeff${unparse([header])}`;
  const step = Math.ceil(VALUES_A_PART / header.length);
  for (let first = 0; first < rows; first += step) {
    const length = Math.min(step, rows - first);
    yield unparse(Array.from({ length }, (_, i) => lineAt(first + i)));
  }
}

export const csvOf = ({ header, rows, rowAt }: Grid, style?: CsvStyle): Generator<string> =>
  csv(header, rows, rowAt, style);
