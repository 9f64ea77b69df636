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
  /** The leaders by ROC AUC and by average precision, if each is 0.005 or more ahead of the other. */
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
export interface TournamentDesign {
  rows: number;
  models: number;
  repeats: number;
  folds: number;
  /** Of fixed data. */
  minorityRows?: number | null;
  /** What the rule asks of every entry. */
  target?: { measure: Measure; required: number } | null;
}

export interface TournamentPlan extends TournamentDesign {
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
  threshold?: number;
  /** The split's own, with its cost multiplied by the folds. Empty if there is an error. */
  measures: Partial<Record<Measure, number>>;
  /** Those of the split's whole repeat, as `outcome` gives them. By default, `measures`. */
  pooled?: Partial<Record<Measure, number>>;
  error: Note | null;
  notes?: Note[];
}

/** A mean with its 95% confidence interval. The ends are NaN where none can be claimed. */
export interface Interval {
  mean: number;
  low: number;
  high: number;
  splits: number;
}

export interface Standings {
  entries: {
    /** Of the repeats' outcomes. NaN if there are any `undefinedSplits`. */
    score: Interval;
    /** Split by split, less the same model's with no treatment. */
    difference: Interval;
    verdict: "better" | "worse" | "same" | "unclear";
    /** The median over the splits. */
    threshold: number;
    /** Those that failed, or left the measure undefined or infinite. */
    undefinedSplits: number;
    /** Its mean of the `target` measure, if that falls more than 0.05 short. It is then not ranked. */
    shortfall: number | null;
  }[];
  /** Best first, without those that have no score, or a shortfall. */
  ranked: Int32Array;
  /** The first, and all that it is not clearly better than. */
  contenders: Int32Array;
  /** The only contender, once every trial is in. */
  winner: number | null;
  /** How many splits every entry has had. */
  splitsDone: number;
  complete: boolean;
  lowerIsBetter: boolean;
}
