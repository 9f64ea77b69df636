// The rows and features that a choice of columns leaves, and what it costs.
import type { Dataset } from "../../wasm/index";
import { NO_LEVEL, UNREADABLE } from "./column";
import type { Choice, ColumnFacts } from "./guess";
import { LIMITS, Refusal } from "./limits";
import type { Sheet } from "./sheet";

export interface Loss {
  why: "ragged" | "unlabelled" | "missing" | "unreadable";
  count: number;
  minority: number;
  /** Of the first such row. */
  row: number;
  column: number;
}

export interface Tally {
  rows: number;
  minority: number;
  losses: Loss[];
}

function sift(sheet: Sheet, facts: ColumnFacts[], choice: Choice): [kept: number[], Tally] {
  const { columns, rowNumbers, ragged } = sheet;
  const { codes } = columns[choice.classColumn];
  const tally: Tally = { rows: 0, minority: 0, losses: [] };
  if (ragged.length > 0)
    tally.losses.push({
      why: "ragged",
      count: ragged.length,
      minority: 0,
      row: ragged[0],
      column: 0,
    });

  const isBad = (column: number, row: number): boolean =>
    facts[column].kind === "categories"
      ? columns[column].codes[row] === NO_LEVEL
      : !Number.isFinite(columns[column].values[row]);
  const kept = [...rowNumbers.keys()].filter((row) => {
    const isMinority = Number(codes[row] === choice.minority);
    const column =
      codes[row] === NO_LEVEL
        ? choice.classColumn
        : choice.features.find((each) => isBad(each, row));
    if (column === undefined) {
      tally.minority += isMinority;
      return true;
    }
    const lack = columns[column].values[row] === UNREADABLE ? "unreadable" : "missing";
    const why = column === choice.classColumn ? "unlabelled" : lack;
    let loss = tally.losses.find((each) => each.why === why);
    if (!loss) {
      loss = { why, count: 0, minority: 0, row: rowNumbers[row], column };
      tally.losses.push(loss);
    }
    loss.count++;
    loss.minority += isMinority;
    return false;
  });
  return [kept, { ...tally, rows: kept.length }];
}

export const tallyOf = (sheet: Sheet, facts: ColumnFacts[], choice: Choice): Tally =>
  sift(sheet, facts, choice)[1];

export interface Selection {
  data: Dataset;
  fileRows: Int32Array;
  /** For each feature: its column and, for text, the value that it marks with a 1. */
  sources: { column: number; level?: number }[];
}

export function select(sheet: Sheet, facts: ColumnFacts[], choice: Choice): Selection {
  const [kept] = sift(sheet, facts, choice);
  const sources = choice.features.flatMap((column): Selection["sources"] => {
    const levels = facts[column].kind === "categories" && sheet.columns[column].levels;
    return levels ? levels.map((_, level) => ({ column, level })) : [{ column }];
  });
  const features = sources.length;
  if (features > LIMITS.columns || kept.length * features > LIMITS.values)
    throw new Refusal("large-table", LIMITS);
  const x = new Float64Array(kept.length * features);
  sources.forEach(({ column, level }, feature) => {
    const { values, codes } = sheet.columns[column];
    kept.forEach((row, place) => {
      x[place * features + feature] =
        level === undefined ? values[row] : Number(codes[row] === level);
    });
  });
  const { codes } = sheet.columns[choice.classColumn];
  return {
    data: {
      x,
      y: Uint8Array.from(kept, (row) => Number(codes[row] === choice.minority)),
      features,
    },
    fileRows: Int32Array.from(kept, (row) => sheet.rowNumbers[row]),
    sources,
  };
}
