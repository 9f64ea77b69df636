// The scene's numbers as CSV, a part at a time.

import Papa from "papaparse";
import type { Curve, SceneRows, TestRows, TournamentPlan, Trial } from "../wasm/index";
import type { OwnTable } from "./document";

type Cell = string | number;

const VALUES_A_PART = 20_000;

/** Numbers keep every digit. Text that a spreadsheet would run as a formula gets an apostrophe. */
export function* csv(
  header: string[],
  rows: number,
  rowAt: (place: number) => Cell[],
): Generator<string> {
  const unparse = (lines: Cell[][]): string =>
    `${Papa.unparse(lines, { escapeFormulae: /^(?![-+]\d+(\.\d+)?$)\s*[-+=@\t\r]/ })}\r\n`;
  // The mark makes Excel read UTF-8.
  yield `\ufeff${unparse([header])}`;
  const step = Math.ceil(VALUES_A_PART / header.length);
  for (let first = 0; first < rows; first += step) {
    yield unparse(Array.from({ length: Math.min(step, rows - first) }, (_, i) => rowAt(first + i)));
  }
}

const blankIfNaN = (value: number): Cell => (Number.isNaN(value) ? "" : value);

function rolesOf({ y, inputRows, marks }: SceneRows): string[] {
  const roles = Array.from(y.subarray(0, inputRows), (label): string =>
    label ? "minority" : "majority",
  );
  for (const name of ["safe", "danger", "noise", "removed"]) {
    for (const row of marks[name] ?? []) roles[row] = name;
  }
  return roles;
}

/** Origins and neighbours count the original rows from 1, as the user's file does. */
export function rowsCsv(all: SceneRows, isResampled: boolean, table?: OwnTable): Generator<string> {
  const { x, y, features, inputRows, kept, origin, neighbor, gap } = all;
  const names = table?.columns ?? Array.from({ length: features }, (_, i) => `x${i + 1}`);
  const numberOf = (row: number): number => table?.fileRows[row] ?? row + 1;
  const roles = rolesOf(all);
  const ancestry = (place: number): Cell[] => {
    const row = isResampled ? kept[place] : place;
    if (row < inputRows) return [numberOf(row), "", "", roles[row]];
    if (neighbor[place] < 0) return [numberOf(origin[place]), "", "", "copy"];
    return [
      numberOf(origin[place]),
      numberOf(neighbor[place]),
      blankIfNaN(gap[place]),
      "synthetic",
    ];
  };
  const header = [...names, table?.classColumn ?? "class", "origin", "neighbor", "gap", "role"];
  return csv(header, isResampled ? kept.length : inputRows, (place) => {
    const row = isResampled ? kept[place] : place;
    return [
      ...x.subarray(row * features, (row + 1) * features),
      table?.classNames[y[row]] ?? y[row],
      ...ancestry(place),
    ];
  });
}

export function foldOfEachRow({ folds, scores }: TestRows): Uint8Array {
  const foldOf = new Uint8Array(scores.length);
  folds.forEach((rows, fold) => {
    for (const row of rows) foldOf[row] = fold + 1;
  });
  return foldOf;
}

export function scoresCsv({ data, scores }: TestRows): Generator<string> {
  const { y, weights } = data;
  return weights
    ? csv(["label", "score", "weight"], y.length, (row) => [y[row], scores[row], weights[row]])
    : csv(["label", "score"], y.length, (row) => [y[row], scores[row]]);
}

export function curvesCsv(named: [string, Curve][]): Generator<string> {
  const lineAt = (place: number, first = 0): Cell[] => {
    const [name, { thresholds, fpr, tpr, precision }] = named[first];
    if (place >= tpr.length) return lineAt(place - tpr.length, first + 1);
    return [name, thresholds[place], fpr[place], tpr[place], blankIfNaN(precision[place])];
  };
  return csv(
    ["curve", "threshold", "falsePositiveRate", "recall", "precision"],
    named.reduce((lines, [, { tpr }]) => lines + tpr.length, 0),
    lineAt,
  );
}

export function trialsCsv(
  { folds }: TournamentPlan,
  trials: Trial[],
  namesOf: (entry: number) => string[],
): Generator<string> {
  const measures = Object.keys(
    trials.find(({ error }) => !error)?.measures ?? {},
  ) as (keyof Trial["measures"])[];
  return csv(
    ["treatment", "model", "repeat", "fold", ...measures, "threshold", "failure"],
    trials.length,
    (place) => {
      const { entry, split, threshold = Number.NaN, measures: values, error } = trials[place];
      const numbers = measures.map((id) => blankIfNaN(values[id] ?? Number.NaN));
      return [
        ...namesOf(entry),
        Math.floor(split / folds) + 1,
        (split % folds) + 1,
        ...numbers,
        blankIfNaN(threshold),
        error?.message ?? "",
      ];
    },
  );
}
