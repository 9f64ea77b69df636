import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { Scene } from "../types/scenes.js";
import type { ColumnSummary, SceneRows, TableInput, TestRows, Vote } from "../types/tables.js";
import { onScene } from "./scenes.js";

/** The calls that bring a table in, and take a scene's rows out. */
export const tableCalls = (call: Call) => ({
  /** Keeps a copy of a table, for scenes with `data: { table: id }`. It replaces any of that id. */
  keepTable: (id: string, table: TableInput): void =>
    call("keepTable", { id: check.text("id", id), table: check.table("table", table) }),

  /** Frees a kept table's memory. */
  dropTable: (id: string): void => call("dropTable", { id: check.text("id", id) }),

  /** The rows of `points` with all their features, in the original units. */
  rows: onScene<SceneRows>(call, "rows"),

  /** Each column of the scene's table, by class. */
  columns: onScene<ColumnSummary[]>(call, "columns"),

  /** For each column, the average precision that is lost when it is shuffled among held-out rows. */
  importance: onScene<Float64Array>(call, "importance"),

  /** For a row of `points` that was interpolated, the vote on each of its categories. */
  votes: (scene: Scene, row: number): Vote[] =>
    call("votes", { scene: check.scene("scene", scene), row: check.whole("row", row) }),

  /** The rows that the scene is judged on, with the treatment's scores. */
  testRows: onScene<TestRows>(call, "testRows"),
});
