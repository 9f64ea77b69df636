import type { Note } from "./basics.js";
import type {
  Confusion,
  Curve,
  MatrixMeasure,
  Measure,
  Outcome,
  RoundedConfusion,
} from "./scenes.js";

/** Each fold by itself, as `cross_val_score` has them. */
export interface Folds {
  folds: Pick<Outcome, "threshold" | "confusion" | "measures">[];
  /** NaN where any fold's value is. */
  mean: Record<Measure, number>;
}

export interface ExactCurves {
  treatment: Curve;
  baseline: Curve;
  /** Only generated data has one. */
  best: Curve | null;
}

/** What each threshold would give. The values at one hold down to just above the next. */
export interface Tradeoff
  extends Record<"thresholds" | "precision" | "recall" | "f1" | "average" | "cost", Float64Array> {
  /** The span of the scores. */
  from: number;
  to: number;
  /**
   * `f1` and `cost` are tuned on validation data. `theory` is the cheapest for calibrated scores,
   * and `shifted` is that one on the scale of a model that learned another prior.
   */
  landmarks: {
    id: "current" | "f1" | "cost" | "theory" | "shifted";
    threshold: number;
    measures: Record<Measure, number>;
  }[];
}

export interface Guides {
  /** Of the ROC curve at the threshold: the likelihood ratio of such a score. */
  tangentSlope: number;
  equalCostSlope: number;
  equalF1: { f1: number; recall: Float64Array; precision: Float64Array }[];
  /** The confusion matrix as 1,000 whole cases. */
  crowd: Confusion;
  /** ROC AUC's letter. */
  grade: string;
  /** For each measure, the matrix in enough decimals to work it out to three digits. */
  workings: Record<MatrixMeasure, RoundedConfusion>;
}

/** The lists hold those of ten equal bins of the score that have rows. */
export interface Reliability {
  predicted: Float64Array;
  observed: Float64Array;
  share: Float64Array;
  brier: number;
  meanScore: number;
}

export interface Calibration {
  treatment: Reliability;
  /** The treatment's scores, carried from `trainingPrior` to `prevalence`. Null without a model. */
  corrected: Reliability | null;
  /** Without resampling or class weights. Null without a model. */
  baseline: Reliability | null;
  prevalence: number;
  /** The minority's share of the weight that the model learned from, after any sampling of its own. */
  trainingPrior: number;
  /** A booster's scores are shares of a vote, and not probabilities under any prior. */
  scoresAreVotes: boolean;
  /** Whether the two shares differ by enough to matter. */
  shifted: boolean;
  /** Whether `corrected` has the lower Brier score. */
  correctionHelps: boolean;
}

/** The curves' heights at `fpr` and at `recall`, and their areas. */
export interface CurveHeights {
  tpr: Float64Array;
  precision: Float64Array;
  rocAuc: number;
  averagePrecision: number;
}

/** The range over 20 runs with other luck: fresh training samples, or other folds and redrawn rows. */
export interface CurveBand {
  fpr: Float64Array;
  recall: Float64Array;
  low: CurveHeights;
  high: CurveHeights;
  /** Those on which the pipeline did not fail. */
  samples: number;
  notes: Note[];
}

export interface Leakage {
  /** Split, then resample. */
  honest: Outcome;
  /** Resample, then split: the wrong way. It is weighted to as many cases, so that costs compare. */
  leaky: Outcome;
  /** Of the areas, precision, recall and F1, the one that it flatters most, if by 0.02 or more. */
  flattered: Measure | null;
  /** The leaky way's first fold and its training rows, numbered as in `points`. */
  test: Int32Array;
  train: Int32Array;
  /** The test rows that were made from a training row, and for each, that row. */
  leaked: Int32Array;
  parents: Int32Array;
  /** Their share of the fold's minority rows. */
  leakedShare: number;
  /** Warnings of columns that leak the class whichever way is taken. */
  giveaways: Note[];
}

/** How many people with and without the condition had a result in one band of a test. */
export interface BandCounts {
  positive: number;
  negative: number;
}

export interface Diagnosis {
  bands: {
    likelihoodRatio: number;
    /** Of the condition, given a result in this band. */
    probability: number;
    /** When this band and all before it are flagged. */
    confusion: Confusion;
    measures: Record<MatrixMeasure, number>;
  }[];
  curve: Curve;
  rocAuc: number;
  averagePrecision: number;
  grade: string;
  prevalence: number;
}

export interface Measured extends Pick<Outcome, "threshold" | "confusion" | "measures"> {
  /** Null unless the scores lie in [0, 1]. */
  reliability: Reliability | null;
  notes: Note[];
}
