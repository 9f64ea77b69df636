import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { DatasetInput } from "../types/basics.js";
import type { Scene } from "../types/scenes.js";
import type { SceneRows, TestRows } from "../types/tables.js";

/** The calls that bring a table in, and take a scene's rows out. */
export const tableCalls = (call: Call) => ({
  /** Keeps a copy of a table, for scenes with `data: { table: id }`. It replaces any of that id. */
  keepTable: (id: string, table: DatasetInput): void =>
    call("keepTable", { id: check.text("id", id), table: check.dataset("table", table) }),

  /** Frees a kept table's memory. */
  dropTable: (id: string): void => call("dropTable", { id: check.text("id", id) }),

  /** The rows of `points` with all their features, in the original units. */
  rows: (scene?: Scene): SceneRows => call("rows", { scene: check.scene("scene", scene) }),

  /** The rows that the scene is judged on, with the treatment's scores. */
  testRows: (scene?: Scene): TestRows => call("testRows", { scene: check.scene("scene", scene) }),
});
