import { expose, transfer } from "comlink";
import type { Choice } from "../../../formats/reading/guess";
import { noting } from "../../../formats/reading/limits";
import { Reader } from "../../../formats/reading/reader";
import type { Format } from "../../../formats/reading/sheet";

const reader = new Reader();

const service = {
  read: (file: ArrayBuffer, format: Format, onProgress: (share: number) => void) =>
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
