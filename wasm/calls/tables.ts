import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { DatasetInput } from "../types/basics.js";
import type { SceneRows, TestRows } from "../types/tables.js";
import { onScene } from "./scenes.js";

/** The calls that bring a table in, and take a scene's rows out. */
export const tableCalls = (call: Call) => ({
  /** Keeps a copy of a table, for scenes with `data: { table: id }`. It replaces any of that id. */
  keepTable: (id: string, table: DatasetInput): void =>
    call("keepTable", { id: check.text("id", id), table: check.dataset("table", table) }),

  /** Frees a kept table's memory. */
  dropTable: (id: string): void => call("dropTable", { id: check.text("id", id) }),

  /** The rows of `points` with all their features, in the original units. */
  rows: onScene<SceneRows>(call, "rows"),

  /** The rows that the scene is judged on, with the treatment's scores. */
  testRows: onScene<TestRows>(call, "testRows"),
});
