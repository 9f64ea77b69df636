import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { Grid, Points, Results, Scene, TestPoints } from "../types/scenes.js";

/** A call whose one argument is a scene. */
export const onScene =
  <Result>(call: Call, name: string) =>
  (scene?: Scene): Result =>
    call(name, { scene: check.scene("scene", scene) });

/** The calls that work on a scene. They share its cached stages. */
export function sceneCalls(call: Call) {
  const pointsOf = onScene<Points>(call, "points");
  const resultsOf = onScene<Results>(call, "results");
  const onGrid = (name: string, scene?: Scene, grid?: Partial<Grid>): Float64Array =>
    call(name, { scene: check.scene("scene", scene), grid: check.options("grid", grid) });

  return {
    /** The whole experiment: `results` and `points` together. */
    run(scene?: Scene): Results & { points: Points } {
      const points = pointsOf(scene);
      return { ...resultsOf(scene), points };
    },

    /** The training rows, and what the samplers did with them. */
    points: pointsOf,

    /** The treatment beside its yardsticks, on rows that none of them has seen. */
    results: resultsOf,

    /** Test rows at the true prevalence, with the treatment's decisions. */
    testPoints: onScene<TestPoints>(call, "testPoints"),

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
