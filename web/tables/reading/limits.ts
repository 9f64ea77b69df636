import type { Note, Value } from "../../../wasm/index";

export const LIMITS = { megabytes: 300, rows: 1_000_000, columns: 1000, values: 20_000_000 };
export const MOST_XLSX_MEGABYTES = 20;
export const MOST_CLASSES = 200;

/** Why a file cannot be opened. The page words it by its code. */
export class Refusal extends Error {
  readonly note: Note;

  constructor(code: string, details: Record<string, Value> = {}) {
    super(code);
    this.note = { code, message: code, ...details };
  }
}
