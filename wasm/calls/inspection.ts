import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { DatasetInput, Numbers, Options } from "../types/basics.js";
import type { BayesWorksheet, Explanation, Portrait } from "../types/inspection.js";
import type { Scene } from "../types/scenes.js";
import { onScene } from "./scenes.js";

/** The calls that look into a model. */
export const inspectionCalls = (call: Call) => ({
  /** Why the scene's model scores a spot of the plot as it does. */
  explain: (scene: Scene, across: number, up: number): Explanation =>
    call("explain", {
      scene: check.scene("scene", scene),
      across: check.number("across", across),
      up: check.number("up", up),
    }),

  /** The scene's model as something to draw: densities, cuts, weights and rounds. */
  portrait: onScene<Portrait>(call, "portrait"),

  /** Every step of naive Bayes for one query. `table.y` may hold any number of classes, from 0. */
  naiveBayes: (
    table: Omit<DatasetInput, "weights">,
    query: Numbers,
    options?: Options,
  ): BayesWorksheet =>
    call("naiveBayes", {
      table: check.features("table", table),
      y: check.classes("table.y", table.y),
      query: check.numbers("query", query),
      options: check.options("options", options),
    }),
});
