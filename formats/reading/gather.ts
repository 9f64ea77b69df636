// A source's rows, read into a sheet.
import type { RowCount, Sheet } from "../sheet";
import { type Decimal, isNumber, numberIn, tidy } from "./cells";
import { Column } from "./column";
import type { DateOrder } from "./dates";
import { type Layout, layoutOf } from "./layout";
import { checkShape, Refusal } from "./limits";
import { isExport, withRole } from "./roles";
import type { Row, Source } from "./source";
import { totalRows } from "./totals";
import { typed } from "./typing";

/** What the user has said about a file, in place of a guess. */
export interface Format {
  sheet?: string;
  encoding?: string;
  hasHeader?: boolean;
  decimal?: Decimal;
  dateOrder?: DateOrder;
}

/** Rows of the file that are not in the sheet. */
export interface Skipped extends RowCount {
  why: "ragged" | "header" | "aside" | "total" | "synthetic";
}

export interface Gathered {
  sheet: Sheet;
  hasHeader: boolean;
  titleRows: number;
  skipped: Skipped[];
  /** A number that can be read in two ways, if the file does not settle which. */
  ambiguous?: { column: number; text: string };
  /** A column of dates that the file does not settle, and what is taken to come first in them. */
  openDates?: { column: number; order: DateOrder };
}

interface Cells {
  columns: Column[];
  fileRows: number[];
  shownRows: number[];
  skipped: Skipped[];
}

function skip(skipped: Skipped[], why: Skipped["why"], row: number): void {
  const earlier = skipped.find((each) => each.why === why);
  if (earlier) earlier.count++;
  else skipped.push({ why, count: 1, row });
}

function cellsOf(
  source: Source,
  { width, start, header }: Layout,
  decimal: Decimal,
  onProgress: (share: number) => void,
): Cells {
  const { declared, delimiter } = source;
  const columns = Array.from(
    { length: width },
    (_, i) => new Column(decimal, declared?.[i].levels),
  );
  const cells: Cells = { columns, fileRows: [], shownRows: [], skipped: [] };
  const faultOf = (row: Row): Skipped["why"] | undefined => {
    // Some programs drop the empty cells at the end of a row. Between spaces, any cell may be the lost one.
    if (row.length < width && (declared || delimiter === " ")) return "ragged";
    if (row.length > width && row.slice(width).some((cell) => cell.trim())) return "ragged";
    if (declared) return undefined;
    const isRemark =
      width > 2 && row.findLastIndex((cell) => cell.trim()) === 0 && !isNumber(row[0]);
    if (isRemark) return "aside";
    if (!header) return undefined;
    if (header.every((name, i) => name === row[i]) && !header.every(isNumber)) return "header";
    return row.some((cell, i) => cell.trim() && (i === 0 || header[i]?.trim()))
      ? undefined
      : "aside";
  };
  let number = -start;
  source.read((row, shown) => {
    if (++number <= 0) return;
    checkShape(number, width);
    const fault = faultOf(row);
    if (fault) return skip(cells.skipped, fault, shown);
    cells.fileRows.push(number);
    cells.shownRows.push(shown);
    for (let column = 0; column < width; column++) columns[column].add(row[column] ?? "");
  }, onProgress);
  return cells;
}

const sum = ({ columns }: Cells, count: "agreeing" | "dissenting"): number =>
  columns.reduce((total, column) => total + column[count], 0);

/** In the style of decimal that most of the cells agree with. */
function inBestStyle({ sample }: Source, read: (decimal: Decimal) => Cells): [Cells, Decimal] {
  const fitting = (decimal: Decimal): number =>
    sample.flat().filter((cell) => !Number.isNaN(numberIn(cell, decimal))).length;
  const [guess, other]: Decimal[] =
    fitting("comma") > fitting("point") ? ["comma", "point"] : ["point", "comma"];
  const cells = read(guess);
  return sum(cells, "dissenting") > sum(cells, "agreeing") ? [read(other), other] : [cells, guess];
}

function ambiguityIn(cells: Cells, delimiter: string): Gathered["ambiguous"] {
  // With nothing else to go by, 1.234 is a decimal, except among the semicolons that go with decimal commas.
  const column = cells.columns.findIndex(
    ({ ambiguous }) => ambiguous.includes(",") || (ambiguous !== "" && delimiter === ";"),
  );
  if (column < 0 || sum(cells, "agreeing") > 0) return undefined;
  return { column, text: cells.columns[column].ambiguous };
}

/** Without the totals, and without the rows that a sampler made, which would be tested beside their parents. */
function realRows(
  { columns, shownRows, skipped }: Cells,
  names: string[],
  hasTotals: boolean,
): Int32Array {
  const totals = hasTotals ? totalRows(columns) : [];
  const roles = isExport(names) ? columns[names.lastIndexOf("role")] : undefined;
  return Int32Array.from(shownRows.keys()).filter((row) => {
    const role = roles?.wordAt(row)?.text;
    const isMade = role === "synthetic" || role === "copy";
    if (!isMade && !totals.includes(row)) return true;
    skip(skipped, isMade ? "synthetic" : "total", shownRows[row]);
    return false;
  });
}

export function gather(
  source: Source,
  format: Format,
  onProgress: (share: number) => void,
): Gathered {
  const { declared, delimiter } = source;
  const layout: Layout = declared
    ? { width: declared.length, start: 0, header: declared.map(({ name }) => name) }
    : layoutOf(source.sample, format.hasHeader);
  if (layout.width < 2) throw new Refusal("one-column");
  const read = (style: Decimal): Cells => cellsOf(source, layout, style, onProgress);
  const given = declared ? "point" : format.decimal;
  const [cells, decimal] = given ? [read(given), given] : inBestStyle(source, read);
  const ambiguous = given ? undefined : ambiguityIn(cells, delimiter);

  const names = cells.columns.map((_, i) => tidy(layout.header?.[i] ?? "").replace(/\s+/g, " "));
  const rows = realRows(cells, names, !declared);
  if (rows.length < 2) {
    const ragged = cells.skipped.find(({ why }) => why === "ragged");
    throw ragged
      ? new Refusal("all-ragged", { row: ragged.row, columns: layout.width })
      : new Refusal("one-row");
  }
  const shown = rows.map((row) => cells.shownRows[row]);
  const order = format.dateOrder ?? (decimal === "comma" || delimiter === ";" ? "day" : "month");
  let openDates: Gathered["openDates"];
  const columns = names.map((name, place) => {
    // Each is let go as soon as it is typed, so that a large table is not held twice.
    const column = cells.columns.shift() as Column;
    const { isOrderOpen, ...content } = typed(column, { rows, shown }, order);
    if (isOrderOpen) openDates ??= { column: place, order };
    return withRole({ name, ...content }, place, names, column.padding);
  });
  const fileRows = rows.map((row) => cells.fileRows[row]);
  return {
    sheet: { columns, fileRows, shownRows: shown, decimal, delimiter },
    hasHeader: layout.header !== undefined,
    titleRows: declared ? 0 : layout.start - (layout.header ? 1 : 0),
    skipped: cells.skipped,
    ambiguous,
    openDates,
  };
}
