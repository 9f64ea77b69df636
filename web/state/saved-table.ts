// The user's table as it travels inside a saved page: a packed scene file.

import type { SavedDocument, UserDocument } from "../../formats/document";
import { savedOf } from "../../formats/document";
import { gunzipped, gzipped } from "../../formats/packing";
import { readSceneFile, writeSceneFile } from "../../formats/scene-file";
import type { Note } from "../../wasm/index";
import { blobOf } from "../kit/saving";

/** A page is parsed whole before anything shows. */
const MOST_CELLS = 2_000_000;

export async function packTable({ scene, table }: UserDocument): Promise<string> {
  const cells = table ? table.sheet.columns.length * table.sheet.fileRows.length : 0;
  if (cells > MOST_CELLS)
    throw { code: "large-saved-table", message: "", cells, limit: MOST_CELLS } satisfies Note;
  return gzipped(await blobOf(writeSceneFile(savedOf({ scene, view: {}, table }))));
}

export const unpackTable = async (packed: string): Promise<SavedDocument> =>
  readSceneFile(await gunzipped(packed));
