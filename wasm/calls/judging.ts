import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { Numbers, Options } from "../types/basics.js";
import type * as Judging from "../types/judging.js";
import type { Outcome } from "../types/scenes.js";
import { onScene } from "./scenes.js";

function bandCounts(name: string, value: unknown): Judging.BandCounts {
  const { positive, negative } = check.plain(name, value, ["positive", "negative"]);
  return {
    positive: check.number(`${name}.positive`, positive),
    negative: check.number(`${name}.negative`, negative),
  };
}

/** The calls that take a closer look at scores. */
export function judgingCalls(call: Call) {
  return {
    /** The scene's own pipeline on unseen rows, without the yardsticks that `results` adds. */
    outcome: onScene<Outcome>(call, "outcome"),
    /** The same fold by fold, with the folds' mean. */
    folds: onScene<Judging.Folds>(call, "folds"),
    /** The curves of `results` with every corner, so that they give its areas exactly. */
    curves: onScene<Judging.ExactCurves>(call, "curves"),
    /** Measures and cost against the threshold, with the tuned thresholds and theory's. */
    tradeoff: onScene<Judging.Tradeoff>(call, "tradeoff"),
    /** Lines through the scene's point on the curves. */
    guides: onScene<Judging.Guides>(call, "guides"),
    /** Whether the scores can be read as probabilities. */
    calibration: onScene<Judging.Calibration>(call, "calibration"),
    /** How much the curves owe to luck. */
    band: onScene<Judging.CurveBand>(call, "band"),
    /** The wrong way beside the honest one. No other call resamples before it splits. */
    leakage: onScene<Judging.Leakage>(call, "leakage"),

    /** A diagnostic test from its bands, the most suspicious first. It reads `decision.deployment`. */
    diagnose: (bands: Judging.BandCounts[], decision?: Options): Judging.Diagnosis =>
      call("diagnose", {
        bands: check.list("bands", bands, bandCounts),
        decision: check.options("decision", decision),
      }),

    /** Every measure of the caller's own scores. A tuned rule tunes on these very rows. */
    measure: (
      y: Numbers,
      scores: Numbers,
      decision?: Options,
      weights?: Numbers,
    ): Judging.Measured =>
      call("measure", {
        y: check.labels("y", y),
        scores: check.numbers("scores", scores),
        decision: check.options("decision", decision),
        weights: check.weights("weights", weights),
      }),
  };
}
