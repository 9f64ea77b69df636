// The user's own table, which a scene names by its id.

import { computed } from "@preact/signals";
import type { OwnTable } from "../../formats/document";
import { active, own, scene } from "./document";
import { viewKey } from "./keys";

export const ownTable = computed(() => active.value.present.table);

/** A table lives for as long as Undo or Redo can reach it. */
export const tableById = (id?: string): OwnTable | undefined =>
  id === undefined ? undefined : own.all.find(({ table }) => table?.id === id)?.table;

/** Whether the table holds scores already, so that nothing is resampled or trained. */
export const hasOwnScores = computed(() => scene.value.data?.scores !== undefined);

/** A scatter of two shows little of a table with more features than this. */
const FEW_FEATURES = 4;

export const tablePicture = viewKey("picture");

export const showsColumns = computed(() => {
  if (!ownTable.value || hasOwnScores.value) return false;
  if (tablePicture.value) return tablePicture.value === "columns";
  return ownTable.value.columns.length > FEW_FEATURES && scene.value.data?.axes === "components";
});

/** The name of the column that a setting of the scene's data points at. */
export function columnName(setting: "across" | "up" | "scores" | "baseline"): string {
  return ownTable.value?.columns[Number(scene.value.data?.[setting])] ?? "";
}

/** Of a scene on a table. */
export const tableIdOf = (scene: unknown): string | undefined =>
  (scene as { data?: { table?: string } } | undefined)?.data?.table;
