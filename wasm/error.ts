import type { Note } from "./types/basics.js";

/** Bad input. The engine stays usable. */
export class SkewlabError extends Error {
  override readonly name = "SkewlabError";
  readonly code: string;
  /** The code and the values, for wording the error in another language. */
  readonly note: Note;

  constructor(note: Note) {
    super(note.message);
    this.code = note.code;
    this.note = note;
  }
}
