import { expose, transfer } from "comlink";
import type { Choice } from "../../../formats/reading/guess";
import { Refusal } from "../../../formats/reading/limits";
import { Reader } from "../../../formats/reading/reader";
import type { Format } from "../../../formats/reading/sheet";
import type { Note } from "../../../wasm/index";

const reader = new Reader();

/** Rejects with a note, which unlike an error crosses to the page whole. */
async function noting<T>(work: () => T): Promise<Awaited<T>> {
  try {
    return await work();
  } catch (error) {
    const unforeseen: Note = { code: "unreadable-file", message: "", cause: String(error) };
    throw error instanceof Refusal ? error.note : unforeseen;
  }
}

const service = {
  read: (file: Blob, format: Format, onProgress: (share: number) => void) =>
    noting(async () => {
      const found = await reader.read(file, format, (share) => void onProgress(share));
      return transfer(found, "link" in found && found.table ? [found.table.data.x.buffer] : []);
    }),
  tally: (choice: Choice) => reader.tally(choice),
  select: (choice: Choice) =>
    noting(() => {
      const selection = reader.select(choice);
      return transfer(selection, [selection.data.x.buffer]);
    }),
};

export type Service = typeof service;
expose(service);
