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

export function checkSize(bytes: number, limit: number): void {
  if (bytes === 0) throw new Refusal("empty-file");
  const megabytes = Math.ceil(bytes / 1e6);
  if (megabytes > limit) throw new Refusal("large-file", { megabytes, limit });
}

/** Rejects with a note, which unlike an error crosses to the page whole. */
export async function noting<T>(work: () => T): Promise<Awaited<T>> {
  try {
    return await work();
  } catch (error) {
    const unforeseen: Note = { code: "unreadable-file", message: "", cause: String(error) };
    throw error instanceof Refusal ? error.note : unforeseen;
  }
}

export function checkShape(rows: number, columns: number): void {
  if (rows > LIMITS.rows || columns > LIMITS.columns || rows * columns > LIMITS.values)
    throw new Refusal("large-table", LIMITS);
}
