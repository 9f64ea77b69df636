// The scene's numbers as rows of cells, for CSV or a workbook.

import type { Curve, SceneRows, TestRows, TournamentPlan, Trial } from "../wasm/index";
import { cellOf } from "./sheet";
import type { OwnTable } from "./table";

export type Cell = string | number;

/** Its rows are made on demand, since they may be too many to hold. */
export interface Grid {
  header: string[];
  rows: number;
  rowAt(place: number): Cell[];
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

interface Columns {
  names: string[];
  /** `real` is the input row that `row` is or copies. A synthetic row has none. */
  cellsOf(row: number, real?: number): Cell[];
}

const generatedColumns = ({ x, y, features }: SceneRows): Columns => ({
  names: [...Array.from({ length: features }, (_, i) => `x${i + 1}`), "class"],
  cellsOf: (row) => [...x.subarray(row * features, (row + 1) * features), y[row]],
});

/** The file's own, in its order. A synthetic row has only the features and the class. */
function fileColumns({ x, y, features, inputRows }: SceneRows, table: OwnTable): Columns {
  const { sheet, sheetRows, choice, classNames } = table;
  const columns = sheet.columns
    .map((column, place) => ({ column, place, feature: choice.features.indexOf(place) }))
    .filter(({ column }) => column.kind !== "ancestry");
  return {
    names: columns.map(({ column, place, feature }) =>
      place === choice.classColumn
        ? table.classColumn
        : column.name || (table.columns[feature] ?? ""),
    ),
    cellsOf: (row, real) =>
      columns.map(({ column, place, feature }) => {
        if (row >= inputRows && feature >= 0) return cellOf(column, x[row * features + feature]);
        if (real !== undefined) return cellOf(column, column.values[sheetRows[real]]);
        if (place !== choice.classColumn) return "";
        return y[row] ? cellOf(column, choice.minority) : classNames[0];
      }),
  };
}

/** As the user's file counts its data rows, from 1. */
const numberOf = (row: number, table?: OwnTable): number => table?.fileRows[row] ?? row + 1;

export function rowsGrid(all: SceneRows, isResampled: boolean, table?: OwnTable): Grid {
  const { inputRows, kept, origin, neighbor, gap } = all;
  const { names, cellsOf } = table ? fileColumns(all, table) : generatedColumns(all);
  const roles = rolesOf(all);
  return {
    header: [...names, "origin", "neighbor", "gap", "role"],
    rows: isResampled ? kept.length : inputRows,
    rowAt(place) {
      const row = isResampled ? kept[place] : place;
      if (row < inputRows) return [...cellsOf(row, row), numberOf(row, table), "", "", roles[row]];
      const parent = numberOf(origin[place], table);
      if (neighbor[place] < 0) return [...cellsOf(row, origin[place]), parent, "", "", "copy"];
      const other = numberOf(neighbor[place], table);
      return [...cellsOf(row), parent, other, blankIfNaN(gap[place]), "synthetic"];
    },
  };
}

/** From 1. A row that no fold tests has 0. */
export function foldOfEachRow({ folds, scores }: TestRows): Uint8Array {
  const foldOf = new Uint8Array(scores.length);
  folds.forEach((rows, fold) => {
    for (const row of rows) foldOf[row] = fold + 1;
  });
  return foldOf;
}

/** The rows that were tested, with the file's ids. */
export function scoresGrid(tested: TestRows, table?: OwnTable): Grid {
  const { y, weights } = tested.data;
  const foldOf = foldOfEachRow(tested);
  const rows = Int32Array.from(y.keys()).filter((row) => foldOf[row] > 0);
  const ids = (table?.sheet.columns ?? []).filter(
    ({ kind }, place) => kind === "id" || place === table?.choice.group,
  );
  const idsOf = (row: number): Cell[] =>
    table ? ids.map((column) => cellOf(column, column.values[table.sheetRows[row]])) : [];
  const measured = ["label", "score", ...(weights ? ["weight"] : [])];
  return {
    header: ["row", ...ids.map(({ name }) => name), "fold", ...measured],
    rows: rows.length,
    rowAt(place) {
      const row = rows[place];
      const cells = [numberOf(row, table), ...idsOf(row), foldOf[row], y[row], tested.scores[row]];
      return weights ? [...cells, weights[row]] : cells;
    },
  };
}

export function curvesGrid(named: [string, Curve][]): Grid {
  const lineAt = (place: number, first = 0): Cell[] => {
    const [name, { thresholds, fpr, tpr, precision }] = named[first];
    if (place >= tpr.length) return lineAt(place - tpr.length, first + 1);
    return [name, thresholds[place], fpr[place], tpr[place], blankIfNaN(precision[place])];
  };
  return {
    header: ["curve", "threshold", "falsePositiveRate", "recall", "precision"],
    rows: named.reduce((lines, [, { tpr }]) => lines + tpr.length, 0),
    rowAt: lineAt,
  };
}

export function trialsGrid(
  { folds }: TournamentPlan,
  trials: Trial[],
  namesOf: (entry: number) => string[],
): Grid {
  const measures = Object.keys(
    trials.find(({ error }) => !error)?.measures ?? {},
  ) as (keyof Trial["measures"])[];
  return {
    header: ["treatment", "model", "repeat", "fold", ...measures, "threshold", "failure"],
    rows: trials.length,
    rowAt(place) {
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
  };
}
