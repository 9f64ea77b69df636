// A link, laid on a table that is at hand.

import type { SavedDocument } from "./document";
import { joinKeys, readLink, splitKeys, writeLink } from "./link";
import { COLUMN_KEYS } from "./real/link";
import type { Settings } from "./scene";
import { type OwnTable, sceneOnTable } from "./table";
import { keysWhere } from "./view";

const AXES = ["features", "components"];

/** The scene is suited to the table as when a file is opened, and the link's own keys overrule that. */
export function savedOnTable(link: string, table: OwnTable): SavedDocument {
  const { data: _, ...keys } = splitKeys(link);
  const { scene } = readLink(link);
  const suited = { ...scene, ...sceneOnTable(scene, table) };
  const { table: __, ...use } = suited.data as Settings;
  const isTaken = (key: string): boolean =>
    key === "axes"
      ? AXES.includes(keys.axes)
      : COLUMN_KEYS.includes(key) &&
        key in use &&
        /^\d+$/.test(keys[key]) &&
        keys[key] in table.columns;
  for (const [key, text] of Object.entries(keysWhere(keys, isTaken)))
    use[key] = key === "axes" ? text : Number(text);
  const own = keysWhere(keys, (key) => !isTaken(key) && key !== "edits");
  // Keys that the link's own choices have put out of use must not be reported as its faults.
  const spelled = readLink([writeLink(suited), joinKeys(own)].join("&"), suited.data as Settings);
  return {
    link: joinKeys({ ...splitKeys(writeLink(spelled.scene)), ...own, shape: "table" }),
    use,
    table,
  };
}
