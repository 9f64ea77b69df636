// The user's own table: a sheet, a choice of its columns, and what the engine gets from them.

import type { Dataset } from "../wasm/index";
import { newId } from "./id";
import { decision, model, type Scene } from "./scene";
import { cellOf, countValues, type Sheet, type SheetColumn } from "./sheet";

export interface TableInput extends Dataset {
  columns?: { name: string; levels?: string[] }[];
  groups?: Float64Array;
  times?: Float64Array;
}

/** Columns are places in the sheet. */
export interface Choice {
  classColumn: number;
  /** One of the class column's `values`. */
  minority: number;
  features: number[];
  /** Rows that share its value stay on one side of a split. */
  group?: number;
  time?: number;
  areScores: boolean;
  /** The scores where lower means minority. */
  negated?: number[];
}

export interface OwnTable {
  /** What the scene and the engine know it by. */
  id: string;
  name: string;
  /** One name for each feature. */
  columns: string[];
  classColumn: string;
  /** What the file calls each class, by label. */
  classNames: [majority: string, minority: string];
  groupName?: string;
  timeName?: string;
  /** Who collected it, and on what terms. */
  credit?: string;
  data: TableInput & { columns: { name: string; levels?: string[] }[] };
  /** For each row, its place among the file's data rows, counted from 1. */
  fileRows: Int32Array;
  /** For each row, its place in the sheet's columns. */
  sheetRows: Int32Array;
  sheet: Sheet;
  choice: Choice;
}

/** Names for what the file leaves unnamed. */
export interface Wording {
  column(number: number): string;
  rest(minority: string): string;
}

const ENGLISH: Wording = { column: (number) => `Column ${number}`, rest: (name) => `not ${name}` };

export const nameIn = (sheet: Sheet, place: number, wording = ENGLISH): string =>
  sheet.columns[place].name || wording.column(place + 1);

/** A column with one mark, such as an x, against blanks. As a class, its blanks are the other one. */
export const isMarkOrBlank = ({ values }: SheetColumn): boolean =>
  countValues(values, 1)?.size === 1 && values.some(Number.isNaN);

/** Why a row of the sheet takes no part, if it does not. */
export function sieveOf(
  { columns }: Sheet,
  choice: Choice,
): (row: number) => "unlabelled" | "unscored" | undefined {
  const labels = columns[choice.classColumn];
  const needsLabel = !isMarkOrBlank(labels);
  const scores = choice.areScores ? choice.features.map((place) => columns[place].values) : [];
  return (row) => {
    if (needsLabel && Number.isNaN(labels.values[row])) return "unlabelled";
    return scores.some((values) => Number.isNaN(values[row])) ? "unscored" : undefined;
  };
}

const isNegated = (choice: Choice, place: number): boolean =>
  choice.areScores && (choice.negated?.includes(place) ?? false);

function featuresOf({ columns }: Sheet, choice: Choice, rows: Int32Array): Float64Array {
  const sources = choice.features.map((place) => columns[place].values);
  const signs = choice.features.map((place) => (isNegated(choice, place) ? -1 : 1));
  const x = new Float64Array(rows.length * sources.length);
  for (let row = 0, next = 0; row < rows.length; row++) {
    for (let feature = 0; feature < sources.length; feature++) {
      const value = signs[feature] * sources[feature][rows[row]];
      // An infinite score still ranks, but nothing can learn from an infinite feature.
      x[next++] = choice.areScores || Number.isFinite(value) ? value : Number.NaN;
    }
  }
  return x;
}

/** Numbered in order of appearance. A row without an id is a group of its own. */
function groupsOf({ values }: SheetColumn, rows: Int32Array): Float64Array {
  const numbers = new Map<number, number>();
  let next = 0;
  return Float64Array.from(rows, (row) => {
    const id = values[row];
    if (Number.isNaN(id)) return next++;
    if (!numbers.has(id)) numbers.set(id, next++);
    return numbers.get(id) as number;
  });
}

function classNamesOf(
  labels: SheetColumn,
  minority: number,
  wording: Wording,
): OwnTable["classNames"] {
  const nameOf = (value: number): string => String(cellOf(labels, value));
  const other = [...(countValues(labels.values, 2)?.keys() ?? [])].find((one) => one !== minority);
  return [other === undefined ? wording.rest(nameOf(minority)) : nameOf(other), nameOf(minority)];
}

export function tableOf(name: string, sheet: Sheet, choice: Choice, wording = ENGLISH): OwnTable {
  const { classColumn, minority, features, group, time } = choice;
  const nameOf = (place: number): string =>
    (isNegated(choice, place) ? "−" : "") + nameIn(sheet, place, wording);
  const labels = sheet.columns[classColumn];
  const lackOf = sieveOf(sheet, choice);
  const rows = sheet.fileRows.map((_, row) => row).filter((row) => !lackOf(row));
  const table: OwnTable = {
    id: newId(),
    name,
    columns: features.map(nameOf),
    classColumn: nameOf(classColumn),
    classNames: classNamesOf(labels, minority, wording),
    data: {
      x: featuresOf(sheet, choice, rows),
      y: Uint8Array.from(rows, (row) => Number(labels.values[row] === minority)),
      features: features.length,
      columns: features.map((place) => {
        const { levels } = sheet.columns[place];
        return { name: nameOf(place), ...(levels && { levels }) };
      }),
    },
    fileRows: rows.map((row) => sheet.fileRows[row]),
    sheetRows: rows,
    sheet,
    choice,
  };
  // Scores are judged as they are, with no split.
  if (choice.areScores) return table;
  if (group !== undefined) {
    table.groupName = nameOf(group);
    table.data.groups = groupsOf(sheet.columns[group], rows);
  }
  if (time !== undefined) {
    const { values } = sheet.columns[time];
    table.timeName = nameOf(time);
    table.data.times = Float64Array.from(rows, (row) =>
      Number.isFinite(values[row]) ? values[row] : Number.NaN,
    );
  }
  return table;
}

/** The patch that puts a scene on a table. */
export function sceneOnTable(scene: Scene, { id, data, choice }: OwnTable): Partial<Scene> {
  const second = Math.min(1, data.features - 1);
  const isWide = data.features > 2 && !choice.areScores;
  const use = { table: id, axes: isWide ? "components" : "features", across: 0, up: second };
  const needsTuning = choice.areScores && data.x.some((score) => score < 0 || score > 1);
  return {
    data: choice.areScores ? { ...use, scores: 0, baseline: second } : use,
    edits: [],
    // Polynomial terms that suit two features are far too many for thirty.
    model: model(scene.model.model, { ...scene.model, ...(isWide && { degree: 1 }) }),
    decision: decision({ ...scene.decision, ...(needsTuning && { rule: "f1" }) }),
  };
}
