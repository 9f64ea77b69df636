import type { Measure } from "./scenes.js";

export type Value = number | string | boolean;

/** Any option may be left out. `lab.catalog()` lists the names, ranges and defaults. */
export type Options = Record<string, Value | undefined>;

export type Numbers = ArrayLike<number>;

export interface Dataset {
  /** Row after row. */
  x: Float64Array;
  /** 1 is the minority, 0 the majority. */
  y: Uint8Array;
  features: number;
  weights?: Float64Array;
}

/** Plain arrays are accepted wherever a dataset goes in. */
export interface DatasetInput {
  x: Numbers;
  y: Numbers;
  features: number;
  weights?: Numbers;
}

/**
 * The other fields are the values that `message` mentions, and where the note comes from: the `step`
 * ("resample", "model" or "threshold"); a sampler's `method` and `place` in its chain; in how many
 * `folds` `of` all it arose; and `tuning`, if those are the inner folds.
 */
export interface Note {
  code: string;
  message: string;
  [detail: string]: Value;
}

/** Accepts each of `choices` and, if it has `min` and `max`, the numbers between them. */
export interface Parameter {
  name: string;
  default: Value;
  choices: Value[];
  min?: number;
  max?: number;
  integer?: boolean;
  /** The part of the range that is worth a slider. A step of 0 asks for a logarithmic one. */
  slider?: { from: number; to: number; step: number };
  /** It applies only while the parameter `name` has one of `values`. */
  when?: { name: string; values: Value[] };
  advanced: boolean;
}

export interface Entry {
  id: string;
  parameters: Parameter[];
}

export interface MeasureEntry {
  id: Measure;
  /** In TP, FP, FN and TN, with β, Cfp and Cfn for the stakes. Empty for an area. */
  formula: string;
  lowerIsBetter: boolean;
  min: number;
  max: number;
}

export interface Catalog {
  shapes: Entry[];
  samplers: Entry[];
  models: Entry[];
  decision: Parameter[];
  measures: MeasureEntry[];
}

export interface Evaluation {
  /** From (0, 0) at threshold Infinity, then one point for each distinct score, falling. */
  roc: { fpr: Float64Array; tpr: Float64Array; thresholds: Float64Array };
  /** One point for each distinct score, falling. */
  pr: { precision: Float64Array; recall: Float64Array; thresholds: Float64Array };
  rocAuc: number;
  averagePrecision: number;
}
