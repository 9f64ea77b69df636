import type { Note, Value } from "./basics.js";

/** A part of the plot. An open side is infinite. */
export interface Region {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/**
 * Why a spot got its score. By `kind`, `values` and each of `lines` hold:
 * - odds: logOdds and terms.
 * - bayes: majorityPrior, minorityPrior and the two products; a line a feature with its two factors,
 *   and `ofGaps` if they are for its being missing or not.
 * - neighbors: k, the minority's rows, its weight and the total weight.
 * - path: the leaf's rows; a line a question, with feature, value and above, or for a category
 *   feature, level (as in `ColumnSummary`) and is.
 * - votes: members, the minority's votes and the total; a line a member, with vote and score.
 */
export interface Explanation {
  score: number;
  kind: "constant" | "prior" | "odds" | "bayes" | "neighbors" | "path" | "votes";
  values: Record<string, number>;
  lines: Record<string, Value>[];
  /** The neighbours, numbered as in `points`. */
  rows: Int32Array;
  leaf: Region | null;
}

/** A class's fitted normal density along one axis of the plot. */
export interface Bell {
  label: 0 | 1;
  axis: 0 | 1;
  mean: number;
  deviation: number;
  places: Float64Array;
  densities: Float64Array;
}

/** What a model has learned. Parts that it lacks are empty. */
export interface Portrait {
  bells: Bell[];
  /** Where a tree, or an ensemble's last one, cuts the plot. Each has no width or no height. */
  cuts: Region[];
  /** Each row's weight in an ensemble's last round, over the mean weight. */
  weights: Float64Array;
  /** One value a round. Bagging has no errors and no bound, and they are NaN. */
  rounds: Record<"vote" | "error" | "trainingError" | "bound" | "minorityShare", Float64Array>;
}

/** The tables run row after row, with one column for each class. */
export interface BayesWorksheet {
  /** Each class's rows, and its share. */
  totals: Float64Array;
  priors: Float64Array;
  /**
   * Where each feature's rows start in `counts` and `probabilities`, and where the last one's end.
   * A multinomial feature has one row. The others have one for each category (absent, then
   * present), and a last one for any category beyond those.
   */
  firstRows: Int32Array;
  counts: Float64Array;
  probabilities: Float64Array;
  /** One row a feature: what the query's value multiplies each class by. */
  factors: Float64Array;
  products: Float64Array;
  posterior: Float64Array;
  notes: Note[];
}
