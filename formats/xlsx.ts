// A grid as a workbook.

// The package's public entries zip in a worker made from a blob, which a strict site's policy blocks.
import { generateXlsxFileSync } from "../node_modules/write-excel-file/modules/export/writeXlsxFileUniversal.js";
import type { Note } from "../wasm/index";
import type { Cell, Grid } from "./grids";

/** A workbook is built whole, in memory. */
export const MOST_XLSX_CELLS = 1_000_000;

/** A workbook has no infinite number. */
function stored(cell: Cell): Cell | null {
  if (cell === "") return null;
  return Number.isFinite(cell) ? cell : String(cell);
}

export function xlsxOf({ header, rows, rowAt }: Grid): Promise<Blob> {
  const cells = (rows + 1) * header.length;
  if (cells > MOST_XLSX_CELLS)
    throw { code: "large-export", message: "", cells, limit: MOST_XLSX_CELLS } satisfies Note;
  const lines = [header, ...Array.from({ length: rows }, (_, place) => rowAt(place))];
  return generateXlsxFileSync(lines.map((line) => line.map(stored)));
}
