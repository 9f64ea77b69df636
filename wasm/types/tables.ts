import type { Dataset } from "./basics.js";
import type { Resampled } from "./resampling.js";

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
  /** Each from a model that had not seen its row. */
  scores: Float64Array;
  /** The rows of each fold. Generated data has one fold. */
  folds: Int32Array[];
}
