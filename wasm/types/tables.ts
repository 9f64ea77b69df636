import type { Dataset, DatasetInput, Numbers } from "./basics.js";
import type { Resampled } from "./resampling.js";

/** NaN in `x` is a gap. A column with just two values is a category, with or without `levels`. */
export interface TableInput extends DatasetInput {
  /** One for each feature. One with `levels` is a category, and holds places in that list. */
  columns?: { name: string; levels?: string[] }[];
  /** One a row. Rows with the same number stay on one side of a split by group. */
  groups?: Numbers;
  /** One a row. A row with NaN takes no part in a split by time. */
  times?: Numbers;
}

/** A scene's `data` that names a kept table. Columns are counted from 0. */
export type TableData = {
  table: string;
  /** What the plot shows: the features `across` and `up`, or the first two principal components. */
  axes?: "features" | "components";
  across?: number;
  up?: number;
  /** A column that holds a model's scores already. The scene's samplers and model are then not used. */
  scores?: number;
  /** The column of scores that takes the place of "no resampling". */
  baseline?: number;
};

/** The input rows, then every row that the samplers made. The ancestry is for each of `kept`. */
export interface SceneRows
  extends Dataset,
    Pick<Resampled, "origin" | "neighbor" | "gap" | "marks"> {
  inputRows: number;
  /** The rows that the model learns from. */
  kept: Int32Array;
}

export interface TestRows {
  /** Its `weights` give the scene's measures. Without them, every row weighs 1. */
  data: Dataset;
  /** Each from a model that had not seen its row. NaN for a row that no fold tests. */
  scores: Float64Array;
  /** The rows of each fold. Generated data has one fold. */
  folds: Int32Array[];
  /** The rows that each fold's model learned from. Generated data has none. */
  training: Int32Array[];
}

/** One column's distributions, over equal bins of a number or the levels of a category. */
export interface ColumnSummary {
  /** What a number's bins span. The first and the last also hold whatever lies beyond. */
  from: number;
  to: number;
  /** A category's value for each bin. A gap is NaN, and the merged rare levels are Infinity. */
  levels: Float64Array;
  /** Each bin's share of the class, and of the new minority rows that the samplers keep. */
  majority: Float64Array;
  minority: Float64Array;
  made: Float64Array;
  /** The share of all rows that have a gap here. */
  missing: number;
}

/** How a new row got one of its categories. The levels are as in `ColumnSummary`. */
export interface Vote {
  feature: number;
  chosen: number;
  /** One from each of its parent's neighbours. */
  ballots: Float64Array;
}
