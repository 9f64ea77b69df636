// A file as rows of cells, whatever its format.

export type Row = string[];

/** What a format with a schema says of a column. */
export interface Declared {
  name: string;
  levels?: string[];
  isClass: boolean;
}

export interface Source {
  /** Empty for a workbook. */
  delimiter: string;
  /** The first rows that `read` gives. */
  sample: Row[];
  declared?: Declared[];
  /** Hands over each row that is not empty, with the number that a spreadsheet or an editor shows beside it. */
  read(onRow: (row: Row, shown: number) => void, onProgress: (share: number) => void): void;
}

export const SAMPLE_ROWS = 300;

export const isFilled = (row: Row): boolean => row.some((cell) => cell.trim() !== "");

export function commonWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + length);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
