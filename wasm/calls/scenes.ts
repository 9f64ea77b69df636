import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { Grid, Points, Results, Scene, TestPoints } from "../types/scenes.js";

/** The calls that work on a scene. They share its cached stages. */
export function sceneCalls(call: Call) {
  const named = (scene?: Scene): object => ({ scene: check.scene("scene", scene) });
  const onGrid = (name: string, scene?: Scene, grid?: Partial<Grid>): Float64Array =>
    call(name, { ...named(scene), grid: check.options("grid", grid) });

  return {
    /** The whole experiment: `results` and `points` together. */
    run(scene?: Scene): Results & { points: Points } {
      const points = call<Points>("points", named(scene));
      const results = call<Results>("results", named(scene));
      return { ...results, points, notes: [...points.notes, ...results.notes] };
    },

    /** The training rows, and what the samplers did with them. */
    points: (scene?: Scene): Points => call("points", named(scene)),

    /** The treatment beside its yardsticks, on rows that none of them has seen. */
    results: (scene?: Scene): Results => call("results", named(scene)),

    /** Test rows at the true prevalence, with the treatment's decisions. */
    testPoints: (scene?: Scene): TestPoints => call("testPoints", named(scene)),

    /** The model's score in each cell of a grid. */
    surface: (scene?: Scene, grid?: Partial<Grid>): Float64Array => onGrid("surface", scene, grid),

    /** The true probability of the minority in each cell of a grid. */
    bestSurface: (scene?: Scene, grid?: Partial<Grid>): Float64Array =>
      onGrid("bestSurface", scene, grid),

    /** Reports each stage of a scene as it starts, and each fold of it. Cached stages do not start. */
    onStage(listener: (stage: string, done: number, total: number) => void): void {
      if (typeof listener !== "function") check.reject("listener", "a function");
      call("onStage", { listener });
    },
  };
}
