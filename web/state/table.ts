// The user's own tables. A scene names one by its id, and only this page's memory holds the rows.
import { computed } from "@preact/signals";
import type { Dataset } from "../../wasm/index";
import { experiment } from "./document";

export interface OwnTable {
  name: string;
  /** One name for each feature. */
  columns: string[];
  classColumn: string;
  /** What the file calls each class, by label. */
  classNames: [majority: string, minority: string];
  data: Dataset;
  /** For each row, its place among the file's data rows, counted from 1. */
  fileRows: Int32Array;
}

export const tables = new Map<string, OwnTable>();

export const ownTable = computed(() => tables.get(String(experiment.value.data?.table)));

/** Whether the table holds scores already, so that nothing is resampled or trained. */
export const hasOwnScores = computed(() => experiment.value.data?.scores !== undefined);

/** The name of the column that a setting of the scene's data points at. */
export function columnName(setting: "across" | "up" | "scores" | "baseline"): string {
  return ownTable.value?.columns[Number(experiment.value.data?.[setting])] ?? "";
}

/** Of a scene on a table. */
export const tableIdOf = (scene: unknown): string | undefined =>
  (scene as { data?: { table?: string } } | undefined)?.data?.table;
