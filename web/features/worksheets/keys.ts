// The link keys of the worksheets.
import { oneOf, viewKey } from "../../state/keys";

export type Cells = string[][];

export const MOST_ROWS = 40;
export const MOST_COLUMNS = 9;

function isGrid(text: string, widths: (width: number) => boolean): boolean {
  try {
    const rows: Cells = JSON.parse(text);
    const isRow = (row: string[]): boolean =>
      Array.isArray(row) &&
      row.length === rows[0].length &&
      row.every((cell) => typeof cell === "string");
    return (
      rows.length >= 2 &&
      rows.length <= MOST_ROWS + 2 &&
      widths(rows[0].length) &&
      rows.every(isRow)
    );
  } catch {
    return false;
  }
}

export const sheet = viewKey("sheet", oneOf("diagnostic"));
export const example = viewKey("example", oneOf("counts", "presence"));
export const smoothing = viewKey("smoothing", (text) => /^\d{1,3}(\.\d+)?$/.test(text));
/** An edited naive Bayes table, as JSON: the header, the query, then the rows. */
export const cells = viewKey("cells", (text) =>
  isGrid(text, (width) => width >= 2 && width <= MOST_COLUMNS),
);
/** An edited diagnostic test, as JSON: the header, then a name and two counts for each band. */
export const bands = viewKey("bands", (text) => isGrid(text, (width) => width === 3));
/** How many of the bands count as a positive result. */
export const cutoff = viewKey("cutoff", (text) => /^[1-9]\d?$/.test(text));
