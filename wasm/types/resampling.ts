import type { Dataset, Note, Options, Value } from "./basics.js";

/** Named lists of rows: `removed` always, and others such as `safe`, `danger` and `noise`. */
export type Marks = { removed: Int32Array } & Record<string, Int32Array>;

/** One pass of a sampler. New rows are numbered on from the last input row, in order of creation. */
export interface Stage {
  id: string;
  effect: "inspect" | "keep" | "create" | "remove";
  /** The rows that it visits, in order. */
  order: Int32Array;
  /** For each visited row, the `width` rows that decided its case. */
  links: { width: number; rows: Int32Array; nearest: boolean };
  /** Named numbers, one for each visited row. */
  facts: Record<string, Float64Array>;
  marks: Record<string, Int32Array>;
  groups: { rows: Int32Array; centre: Float64Array; sizeAfter: number }[];
  /** Numbers that hold for the whole stage. */
  values: Record<string, Value>;
}

export interface Step {
  method: string;
  stages: Stage[];
}

/** New row i lies at x[parent[i]] + gap[i] (x[neighbor[i]] - x[parent[i]]). A copy has neighbor -1. */
export interface Children {
  parent: Int32Array;
  neighbor: Int32Array;
  gap: Float64Array;
}

/** Samplers to run one after another. */
export interface Chain {
  chain: Options[];
  seed?: number;
}

export interface Resampled {
  /** The kept rows in input order, then the new rows. */
  data: Dataset;
  /** Per output row, the input row that it is, copies or starts from. */
  origin: Int32Array;
  /** Per output row, the input row that it moves towards, or -1. */
  neighbor: Int32Array;
  /** Per output row, how far it moves. NaN if a chain made it from rows that were synthetic already. */
  gap: Float64Array;
  marks: Marks;
  steps: Step[];
  /** For a chain of two or more: every new row's own parents, and each output row's number in `steps`. */
  history?: { children: Children; kept: Int32Array };
  notes: Note[];
}
