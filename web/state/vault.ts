// Tables and tournaments on disk, encrypted. What a closed tab leaves there is unreadable, and is swept away.

import { createStore, del, get, keys, set } from "idb-keyval";
import { type OwnTable, type UserDocument, writeTournament } from "../../formats/document";
import type { TableRecord } from "../../formats/table-record";

export interface VaultKey {
  /** Begins the names of a tab's records. */
  owner: string;
  secret: number[];
}

type Valuables = Pick<UserDocument, "table" | "tournament">;
type Bytes = ArrayBufferView<ArrayBuffer>;

interface Sealed {
  iv: Uint8Array<ArrayBuffer>;
  data: ArrayBuffer;
}

/** Long enough for another tab to come back from a reload. */
const SWEEP_DELAY = 60_000;

const shelf = createStore("skewlab", "vault");
const names = (): Promise<string[]> => keys(shelf);
const ownerOf = (name: string): string => name.split(" ")[0];

const cipherKey = ({ secret }: VaultKey): Promise<CryptoKey> =>
  crypto.subtle.importKey("raw", Uint8Array.from(secret), "AES-GCM", false, ["encrypt", "decrypt"]);

async function put(
  key: VaultKey,
  id: string,
  json: string,
  arrays: ArrayBufferView[] = [],
): Promise<void> {
  const sealed: Sealed[] = [];
  for (const part of [new TextEncoder().encode(json), ...arrays]) {
    const iv = crypto.getRandomValues(new Uint8Array(12));
    const data = await crypto.subtle.encrypt(
      { name: "AES-GCM", iv },
      await cipherKey(key),
      part as Bytes,
    );
    sealed.push({ iv, data });
  }
  await set(`${key.owner} ${id}`, sealed, shelf);
}

async function fetchParts(
  key: VaultKey,
  id?: string,
): Promise<{ json: object; arrays: ArrayBuffer[] } | undefined> {
  const sealed = await get<Sealed[]>(`${key.owner} ${id}`, shelf);
  if (!sealed) return undefined;
  const secret = await cipherKey(key);
  const [text, ...arrays] = await Promise.all(
    sealed.map(({ iv, data }) => crypto.subtle.decrypt({ name: "AES-GCM", iv }, secret, data)),
  );
  return { json: JSON.parse(new TextDecoder().decode(text)), arrays };
}

async function unclaimed(): Promise<string[]> {
  const { held = [] } = await navigator.locks.query();
  return (await names()).filter((name) => !held.some((lock) => lock.name === ownerOf(name)));
}

let isClaimed = false;

/** A tab holds a lock for as long as it lives, and by that the others know whose records to sweep. */
async function claim({ owner }: VaultKey): Promise<void> {
  if (isClaimed) return;
  isClaimed = true;
  // A page that keeps a lock cannot wait in the browser's cache for Back.
  const leaving = new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
  void navigator.locks.request(owner, () => leaving).finally(() => (isClaimed = false));
  const suspects = await unclaimed();
  setTimeout(async () => {
    for (const name of await unclaimed()) if (suspects.includes(name)) await del(name, shelf);
  }, SWEEP_DELAY);
}

/** Stores these, drops the tab's others, and gives the ids of what is there now. */
export async function keepOnly(key: VaultKey, { table, tournament }: Valuables): Promise<string[]> {
  await claim(key);
  const wanted = [table?.id, tournament?.id].filter((id) => id !== undefined);
  const there = (await names())
    .filter((name) => ownerOf(name) === key.owner)
    .map((name) => name.split(" ")[1]);
  for (const id of there) if (!wanted.includes(id)) await del(`${key.owner} ${id}`, shelf);
  if (table && !there.includes(table.id)) {
    const { id, name, credit, classNames, choice, sheet } = table;
    const json = JSON.stringify({ id, name, credit, classNames, choice, sheet }, (_, value) =>
      ArrayBuffer.isView(value) ? undefined : value,
    );
    const values = sheet.columns.map((column) => column.values);
    await put(key, id, json, [sheet.fileRows, sheet.shownRows, ...values]);
  }
  if (tournament && !there.includes(tournament.id))
    await put(key, tournament.id, writeTournament(tournament));
  return wanted;
}

async function tableOf(
  json: object,
  [fileRows, shownRows, ...values]: ArrayBuffer[],
): Promise<OwnTable | undefined> {
  const { id, ...record } = json as TableRecord & { id: string };
  // The page may have been replaced by a newer one during the reload.
  if (!record.sheet) return undefined;
  const sheet = {
    ...record.sheet,
    fileRows: new Int32Array(fileRows),
    shownRows: new Int32Array(shownRows),
    columns: record.sheet.columns.map((each, i) => ({
      ...each,
      values: new Float64Array(values[i]),
    })),
  };
  const { restored } = await import("../../formats/table-record");
  return { ...restored({ ...record, sheet }), id };
}

async function tournamentOf(json: object, id?: string): Promise<Valuables["tournament"]> {
  return (await import("../../formats/tournament-file")).readTournament(json, id);
}

/** Whichever of them can be had. */
export async function take(
  key: VaultKey,
  ids: { table?: string; tournament?: string },
): Promise<Valuables> {
  const [table, tournament] = await Promise.all(
    [ids.table, ids.tournament].map((id) => fetchParts(key, id).catch(() => undefined)),
  );
  return {
    table: table && (await tableOf(table.json, table.arrays)),
    tournament: tournament && (await tournamentOf(tournament.json, ids.tournament)),
  };
}
