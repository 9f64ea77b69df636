// A table as it is stored: its sheet and its choice, from which the rest is made again.

import { COLUMN_KINDS, type Sheet, type SheetColumn } from "./sheet";
import { type OwnTable, tableOf } from "./table";

export type TableRecord = Pick<OwnTable, "name" | "credit" | "classNames" | "choice" | "sheet">;

/** What version 1 kept: the chosen features, all of them numbers, and the labels. */
interface FirstRecord extends Pick<OwnTable, "name" | "columns" | "classColumn" | "classNames"> {
  fileRows: number[];
  x: number[];
  y: number[];
}

const VALUES_A_PART = 50_000;

export const restored = ({ name, credit, classNames, choice, sheet }: TableRecord): OwnTable => ({
  ...tableOf(name, sheet, choice),
  classNames,
  ...(credit && { credit }),
});

/** JSON has no word for a gap or an infinity, but null and a number too large to hold come back as those. */
function* listOf(values: Float64Array | Int32Array): Generator<string> {
  yield "[";
  for (let i = 0; i < values.length; i += VALUES_A_PART) {
    const text = values.subarray(i, i + VALUES_A_PART).join();
    yield (i ? "," : "") + text.replaceAll("NaN", "null").replaceAll("Infinity", "1e999");
  }
  yield "]";
}

const opened = (value: object): string => JSON.stringify(value).slice(0, -1);

/** As JSON, in parts. */
export function* writeTable(table: TableRecord): Generator<string> {
  const { name, credit, classNames, choice } = table;
  const { columns, fileRows, shownRows, ...style } = table.sheet;
  yield `${opened({ name, credit, classNames, choice })},\n"sheet":${opened(style)},\n"fileRows":`;
  yield* listOf(fileRows);
  yield ',\n"shownRows":';
  yield* listOf(shownRows);
  yield ',\n"columns":[';
  for (const [place, { values, ...rest }] of columns.entries()) {
    yield `${place ? "," : ""}\n${opened(rest)},"values":`;
    yield* listOf(values);
    yield "}";
  }
  yield "]}}";
}

export const isListOf = (type: string, value: unknown, length?: number): boolean =>
  Array.isArray(value) &&
  value.length === (length ?? value.length) &&
  value.every((each) => typeof each === type);

function isWholeColumn({ name, kind, values, levels }: SheetColumn, rows: number): boolean {
  const isValue = (value: unknown): boolean =>
    value === null ||
    (typeof value === "number" &&
      (levels ? value in levels : kind !== "dates" || new Date(value).toJSON() !== null));
  return (
    typeof name === "string" &&
    COLUMN_KINDS.includes(kind) &&
    isListOf("string", levels ?? []) &&
    values.length === rows &&
    values.every(isValue)
  );
}

function isWhole({ name, credit, classNames, choice, sheet }: TableRecord): boolean {
  const { classColumn, minority, features, group, time, negated = [], areScores } = choice;
  const { columns, fileRows, shownRows, decimal, delimiter } = sheet;
  const places = [classColumn, ...features, ...negated, group ?? 0, time ?? 0];
  return (
    isListOf("string", [name, credit ?? "", delimiter]) &&
    isListOf("string", classNames, 2) &&
    isListOf("number", fileRows) &&
    isListOf("number", shownRows, fileRows.length) &&
    isListOf("number", [minority, ...places]) &&
    typeof areScores === "boolean" &&
    ["point", "comma"].includes(decimal) &&
    places.every((place) => place in columns) &&
    columns.every((column) => isWholeColumn(column, fileRows.length))
  );
}

/** From parsed JSON. Throws unless it is a whole table. */
export function readTable(record: TableRecord): OwnTable {
  if (!isWhole(record)) throw new TypeError("not a whole table");
  const { columns, fileRows, shownRows, decimal, delimiter } = record.sheet;
  const sheet: Sheet = {
    decimal,
    delimiter,
    fileRows: Int32Array.from(fileRows),
    shownRows: Int32Array.from(shownRows),
    columns: columns.map((column) => ({
      ...column,
      values: new Float64Array(fileRows.length).map((_, row) => column.values[row] ?? Number.NaN),
    })),
  };
  return restored({ ...record, sheet });
}

/** The JSON of version 2, from that of version 1. */
export function migrated(first: FirstRecord, areScores: boolean): unknown {
  const { name, columns: names, classColumn, classNames, fileRows, x, y } = first;
  if (!isListOf("number", x, y.length * names.length) || !isListOf("number", y))
    throw new TypeError("not a whole table");
  const columns = names.map((each, feature) => ({
    name: each,
    kind: "numbers",
    values: y.map((_, row) => x[row * names.length + feature]),
  }));
  const labels = { name: classColumn, kind: "categories", levels: classNames, values: y };
  const shownRows = fileRows;
  return {
    name,
    classNames,
    choice: { classColumn: names.length, minority: 1, features: [...names.keys()], areScores },
    sheet: { decimal: "point", delimiter: ",", fileRows, shownRows, columns: [...columns, labels] },
  };
}
