import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type {
  Catalog,
  Dataset,
  DatasetInput,
  Evaluation,
  Note,
  Numbers,
  Options,
} from "../types/basics.js";
import type { Chain, Resampled } from "../types/resampling.js";

/** The calls that work on the caller's own arrays. They take features as given, without scaling. */
export const methodCalls = (call: Call) => ({
  /** Every shape, sampler and model, with its parameters. */
  catalog: (): Catalog => call("catalog", {}),

  /** Draws rows from a shape: `{ shape: "moons", points: 1000, prevalence: 0.05, seed: 1 }`. */
  generate: (options?: Options): Dataset =>
    call("generate", { options: check.options("options", options) }),

  /** Runs one sampler, `{ method: "smote", k: 5, seed: 1 }`, or several, `{ chain: [...], seed: 1 }`. */
  resample(data: DatasetInput, options: Options | Chain = {}): Resampled {
    const { seed, ...method } = check.plain("options", options);
    const chain =
      "chain" in method ? check.plain("options", options, ["chain", "seed"]).chain : [method];
    return call("resample", {
      data: check.dataset("data", data),
      chain: check.list("chain", chain, check.options),
      seed: check.options("options", { seed }),
    });
  },

  /** Trains `{ model: "logistic", degree: 2 }` and scores the test rows. Higher means minority. */
  score: (
    train: DatasetInput,
    test: Pick<DatasetInput, "x" | "features">,
    options?: Options,
  ): { scores: Float64Array; notes: Note[] } =>
    call("score", {
      train: check.dataset("train", train),
      test: check.features("test", test),
      options: check.options("options", options),
    }),

  /** The ROC and precision-recall curves, with their areas. */
  evaluate: (y: Numbers, scores: Numbers, weights?: Numbers): Evaluation =>
    call("evaluate", {
      y: check.labels("y", y),
      scores: check.numbers("scores", scores),
      weights: check.weights("weights", weights),
    }),
});
