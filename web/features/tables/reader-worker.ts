import { expose, transfer } from "comlink";
import type { Format } from "../../../formats/reading/gather";
import { noting } from "../../../formats/reading/limits";
import { readFile } from "../../../formats/reading/reader";

const service = {
  read: (file: ArrayBuffer, format: Format, onProgress: (share: number) => void) =>
    noting(async () => {
      const found = await readFile(file, format, (share) => void onProgress(share));
      const table = "link" in found ? found.table : undefined;
      const columns = ("link" in found ? table : found)?.sheet.columns ?? [];
      const large = [...columns.map(({ values }) => values), ...(table ? [table.data.x] : [])];
      return transfer(
        found,
        large.map(({ buffer }) => buffer),
      );
    }),
};

export type Service = typeof service;
expose(service);
