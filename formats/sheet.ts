// Every column of a file, as it was read. A table is a choice from this.

export type Decimal = "point" | "comma";

export const COLUMN_KINDS = [
  "numbers",
  "categories",
  /** Too varied to be categories, such as names and remarks. */
  "text",
  "id",
  "dates",
  /** What an export adds to say where a row came from. */
  "ancestry",
  "empty",
] as const;

export type ColumnKind = (typeof COLUMN_KINDS)[number];

/** Some rows, with the number that a spreadsheet shows beside the first of them. */
export interface RowCount {
  count: number;
  row: number;
}

export interface SheetColumn {
  /** Empty where the file gives none. */
  name: string;
  kind: ColumnKind;
  /** For each row: its place in `levels` if there are any, else its number, or its date in milliseconds. NaN is missing. */
  values: Float64Array;
  levels?: string[];
  /** Cells that are missing since they could not be read, with the first one's text. */
  unreadable?: RowCount & { text: string };
}

export interface Sheet {
  columns: SheetColumn[];
  /** For each row, its place among the file's data rows, counted from 1. */
  fileRows: Int32Array;
  /** For each row, the number that a spreadsheet shows beside it. */
  shownRows: Int32Array;
  decimal: Decimal;
  /** Empty for a workbook. */
  delimiter: string;
}

/** A value of a column as its number or its text. A date is in ISO form, and a missing value is empty. */
export function cellOf({ kind, levels }: SheetColumn, value: number): number | string {
  if (Number.isNaN(value)) return "";
  if (levels) return levels[value];
  if (kind !== "dates") return value;
  return new Date(value).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, "");
}

/** How often each value occurs, in order of appearance, or null if there are more than `most`. Gaps do not count. */
export function countValues(values: Float64Array, most: number): Map<number, number> | null {
  const counts = new Map<number, number>();
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (Number.isNaN(value)) continue;
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.size > most) return null;
  }
  return counts;
}
