// A worksheet's table, as a link holds it: JSON rows, in which a count is a number and all else is text.
import { type Decimal, numberEitherWay } from "./reading/cells";

export type Cells = (string | number)[][];

export const MOST_ROWS = 40;
export const MOST_COLUMNS = 9;

function isGrid(text: string, least: number, most: number): boolean {
  try {
    const rows: Cells = JSON.parse(text);
    const width = rows[0].length;
    const isRow = (row: Cells[number]): boolean =>
      Array.isArray(row) &&
      row.length === width &&
      row.every((cell) => typeof cell === "string" || (Number.isFinite(cell) && cell >= 0));
    const hasRoom = rows.length >= 2 && rows.length <= MOST_ROWS + 2;
    return hasRoom && width >= least && width <= most && rows.every(isRow);
  } catch {
    return false;
  }
}

/** The header, the query, then the rows. The last column is the class. */
export const isBayesTable = (text: string): boolean => isGrid(text, 2, MOST_COLUMNS);
/** The header, then a name and two counts for each band. */
export const isBands = (text: string): boolean => isGrid(text, 3, 3);

function asCount(text: string, decimal: Decimal): number | string {
  const count = numberEitherWay(text, decimal);
  return count >= 0 ? count : text;
}

/** With a number for each count, in every column but that of the names. */
export const withCounts = (cells: Cells, namesAt: 0 | -1, decimal: Decimal): Cells =>
  cells.map((row, line) =>
    row.map((cell, column) => {
      const isName = line === 0 || column === (namesAt + row.length) % row.length;
      return isName || typeof cell === "number" ? cell : asCount(cell, decimal);
    }),
  );

export const decimalOf = (language?: string): Decimal => (language === "pt" ? "comma" : "point");
