import type { Note, Options, Value } from "./basics.js";
import type { Measure, Outcome } from "./scenes.js";

/** The parts of a scene in which rivals differ. */
export interface Pipeline {
  samplers?: Options[];
  model?: Options;
  decision?: Options;
  /** For a table of scores, the column. */
  scores?: number;
}

export interface Comparison {
  /** A pipeline that fails has null here, and its reason in `errors`. */
  outcomes: (Outcome | null)[];
  errors: (Note | null)[];
  /** Two pipelines that ROC AUC and average precision put in opposite orders, by 0.005 or more. */
  disagreement: { rocPrefers: number; precisionPrefers: number } | null;
}

export interface Contest {
  /** Each a chain of samplers. No treatment, class weights and a tuned threshold always come first. */
  samplers?: Options[][];
  models?: Options[];
  /** Fresh samples [10], or for fixed data, new sets of folds [3]. */
  repeats?: number;
  /** For fixed data [5]. */
  folds?: number;
}

/** Entry `row * models + column` is that row's treatment with that model. */
export interface Layout {
  rows: number;
  models: number;
  repeats: number;
  folds: number;
}

export interface TournamentPlan extends Layout {
  jobs: number;
  entries: {
    samplers: Record<string, Value>[];
    model: Record<string, Value>;
    decision: Record<string, Value>;
  }[];
  notes: Note[];
}

/** One entry on one split. */
export interface Trial {
  entry: number;
  split: number;
  /** Empty if there is an error. */
  measures: Partial<Record<Measure, number>>;
  error: Note | null;
  notes?: Note[];
}

/** A mean with its 95% confidence interval. */
export interface Estimate {
  mean: number;
  low: number;
  high: number;
  splits: number;
}

export interface Standings {
  entries: {
    score: Estimate;
    /** Split by split, less the same model's with no treatment. */
    difference: Estimate;
    verdict: "better" | "worse" | "same" | "unclear";
  }[];
  /** Best first, without those that failed. */
  ranked: Int32Array;
  /** The first, and all that it is not clearly better than. */
  contenders: Int32Array;
  /** The only contender, once every trial is in. */
  winner: number | null;
  complete: boolean;
  lowerIsBetter: boolean;
}
