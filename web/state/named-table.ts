// The table that a link can bring with it: a real one, or the one that was saved inside this file.

import type { SavedDocument } from "../../formats/document";
import { splitKeys } from "../../formats/link";
import { realIdIn } from "../../formats/real/link";
import { whileLoading } from "../kit/loading";
import { savedTable } from "../kit/own-source";

/** The id of the table inside this file. */
export const SAVED_TABLE = "saved";

type Opener = (link: string) => SavedDocument;

const openers = new Map<string, Opener>();

function nameIn({ link, table }: SavedDocument, isClosed: boolean): string | undefined {
  const { shape, lesson } = splitKeys(link);
  if (table || lesson) return undefined;
  // A table that was open in this tab is not the file's, so the file's must not stand in for it.
  const isSaved = shape === "table" && !isClosed && savedTable();
  return realIdIn(link) ?? (isSaved ? SAVED_TABLE : undefined);
}

async function openerOf(link: string): Promise<Opener> {
  const id = realIdIn(link);
  if (id) {
    const { loadRealTable, savedOnRealTable } = await import("../../formats/real/load");
    const table = await loadRealTable(id);
    return (keys) => savedOnRealTable(keys, table);
  }
  const { table, use } = await (await import("./saved-table")).unpackTable(savedTable());
  const own = table && { ...table, id: SAVED_TABLE };
  return (keys) => ({ link: keys, use, table: own });
}

/** Undefined if there is nothing to wait for. Otherwise it says whether the table came. */
export function fetchNamedTable(
  saved: SavedDocument,
  isClosed = false,
): Promise<boolean> | undefined {
  const name = nameIn(saved, isClosed);
  if (!name || openers.has(name)) return undefined;
  return whileLoading(openerOf(saved.link)).then((opener) => {
    if (opener) openers.set(name, opener);
    return opener !== undefined;
  });
}

export function withNamedTable(saved: SavedDocument, isClosed = false): SavedDocument {
  const opener = openers.get(nameIn(saved, isClosed) ?? "");
  return { ...saved, ...opener?.(saved.link) };
}
