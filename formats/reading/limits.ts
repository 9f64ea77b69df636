import type { Note, Value } from "../../wasm/index";

export const LIMITS = { megabytes: 300, rows: 1_000_000, columns: 1000, values: 20_000_000 };
export const MOST_XLSX_MEGABYTES = 20;
/** Room for the largest table, with every digit of every value. */
export const MOST_SCENE_MEGABYTES = 500;
export const MOST_CLASSES = 200;

/** Why a file cannot be opened. The page words it by its code. */
export class Refusal extends Error {
  readonly note: Note;

  constructor(code: string, details: Record<string, Value> = {}) {
    super(code);
    this.note = { code, message: code, ...details };
  }
}

export function checkSize(file: Blob, limit: number): void {
  if (file.size === 0) throw new Refusal("empty-file");
  const megabytes = Math.ceil(file.size / 1e6);
  if (megabytes > limit) throw new Refusal("large-file", { megabytes, limit });
}
