import type { Note, Options } from "./basics.js";
import type { Children, Marks, Step } from "./resampling.js";
import type { TableData } from "./tables.js";

/** A change by hand. With `index` and `to` it moves a row; with one of them it erases or adds one. */
export interface Edit {
  label: 0 | 1;
  /** The row's place within its class. */
  index?: number;
  to?: [x: number, y: number];
}

/** A whole experiment. Every part has a default. */
export interface Scene {
  version?: 1;
  seed?: number;
  /** As for `generate`, or a kept table, or null: the edits are all the data. */
  data?: Options | TableData | null;
  edits?: Edit[];
  /**
   * How a table or a painting is cross-validated: `folds` [5], from 3 to 20, and `by`: "folds", "group"
   * or "time". Left out, that is "group" if the table has groups.
   */
  split?: Options;
  /** Each as for `resample`. */
  samplers?: Options[];
  /** As for `score`. */
  model?: Options;
  decision?: Options;
  /** How a page shows the scene. It changes no number. */
  view?: unknown;
}

/** The training rows, then every row that the samplers made, removed or not. */
export interface Points {
  /** Each row on the plot: its first two features, or the axes chosen for a table. */
  xy: Float64Array;
  /** How far along each axis a distance of 1 reaches: a table's standard deviations, else 1 and 1. */
  units: Float64Array;
  /** With principal components as the axes, each one's share of the variance. */
  explained: Float64Array | null;
  y: Uint8Array;
  features: number;
  /** How many columns of each kind the samplers see. A number with gaps adds a category. */
  numbers: number;
  categories: number;
  inputRows: number;
  children: Children;
  marks: Marks;
  steps: Step[];
  /** Per input row, the `index` that would edit it, or -1 - n if the n-th edit added it. */
  source: Int32Array;
  /** How many rows of each class the samplers leave. */
  kept: { majority: number; minority: number };
  /** Kept synthetic rows where the majority is the likelier class at equal priors. */
  intruders: Int32Array;
  /** Their share of the kept synthetic rows. NaN without a shape or without such rows. */
  intruderShare: number;
  notes: Note[];
}

export interface Confusion {
  tp: number;
  fp: number;
  fn: number;
  tn: number;
}

/** In enough decimals for a hand calculation to agree. Each class adds up, and so does the whole. */
export interface RoundedConfusion extends Confusion {
  decimals: number;
}

/** ROC and precision-recall, point for point. The first point flags nothing, and has precision NaN. */
export interface Curve {
  thresholds: Float64Array;
  fpr: Float64Array;
  tpr: Float64Array;
  precision: Float64Array;
}

export type Measure =
  | "rocAuc"
  | "averagePrecision"
  | "accuracy"
  | "error"
  | "balancedAccuracy"
  | "precision"
  | "recall"
  | "specificity"
  | "npv"
  | "falsePositiveRate"
  | "falseNegativeRate"
  | "falseDiscoveryRate"
  | "f1"
  | "fBeta"
  | "gMean"
  | "mcc"
  | "positiveLikelihoodRatio"
  | "negativeLikelihoodRatio"
  | "cost";

export type MatrixMeasure = Exclude<Measure, "rocAuc" | "averagePrecision">;

/** How one classifier with one decision rule does on unseen rows. */
export interface Outcome {
  /** The median of `thresholds`, which has one for each fold. */
  threshold: number;
  thresholds: Float64Array;
  /** Summed over the folds. */
  confusion: Confusion;
  /** Where the threshold lies on the curve. */
  point: { fpr: number; tpr: number; precision: number };
  /** Of `confusion` and of the pooled curve. NaN where a measure comes to 0/0. */
  measures: Record<Measure, number>;
  /** Thinned to the points that a chart can show. */
  curve: Curve;
  /** What the rule required of the validation rows, beside what the test rows give. */
  target: {
    measure: "precision" | "recall";
    required: number;
    reached: number;
    met: boolean;
  } | null;
  notes: Note[];
}

export interface Fit {
  rows: number;
  minorityRows: number;
  milliseconds: number;
}

export interface Results {
  treatment: Outcome;
  /** No resampling, under the same rule. */
  baseline: Outcome;
  /** That one, tuned for F1 if the rule is manual. Null for scores with one row of a class. */
  tunedBaseline: Outcome | null;
  /** The best possible classifier, tuned likewise. Null without a shape. */
  best: Outcome | null;
  /** The treatment's matrix, for showing beside its measures. */
  rounded: RoundedConfusion;
  /** The share of each class in equal bins of the treatment's score. */
  histogram: { from: number; to: number; minority: Float64Array; majority: Float64Array };
  fits: { treatment: Fit; baseline: Fit };
  prevalence: number;
  /** What each confusion matrix adds up to. */
  cases: number;
  testRows: number;
  /** 1 for generated data. */
  folds: number;
  /** How the test rows were held out. Generated data has "fresh" ones. */
  split: "fresh" | "folds" | "group" | "time";
  notes: Note[];
}

export interface TestPoints {
  xy: Float64Array;
  y: Uint8Array;
  scores: Float64Array;
  flagged: Uint8Array;
}

/** Equal cells over a window of the plot, row after row from the top left. */
export type Grid = {
  left: number;
  right: number;
  bottom: number;
  top: number;
  columns: number;
  rows: number;
};
