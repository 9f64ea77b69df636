// Keeps the work across a reload. A table and a tournament are too large for the tab's own storage, so
// they go into the vault, and only the tab has its key.

import { computed, effect, signal } from "@preact/signals";
import { newId } from "../../formats/document";
import type { Snapshot } from "../../formats/embedding";
import { isRealTable } from "../../formats/real/link";
import { isFramed } from "../kit/frame";
import { own } from "./document";
import { snapshot } from "./opening";
import { readJson, readStored, store } from "./storage";
import { running } from "./tournament";
import type { VaultKey } from "./vault";
import { keepOnly, take } from "./vault";

/** A browser can bring back a closed tab with its storage, so a key serves only for a reload, and briefly. */
const KEY_LIFE = 60_000;

interface Session {
  snapshot: Snapshot;
  key: VaultKey;
  table?: string;
  tournament?: string;
  /** When the page was left. */
  left?: number;
}

/** The ids of what is safe in the vault. */
const vaulted = signal<string[]>([]);

/** A real table comes back by its name in the link. */
const table = computed(() => {
  const { table: open } = own.present;
  return open && !isRealTable(open) ? open : undefined;
});

export const isTableKept = computed(() => !table.value || vaulted.value.includes(table.value.id));

function isReload({ left }: Session): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasPutAside = "wasDiscarded" in document && document.wasDiscarded === true;
  return (
    wasPutAside || (navigation?.type === "reload" && Date.now() - (left ?? Date.now()) < KEY_LIFE)
  );
}

const newKey = (): VaultKey => ({
  owner: newId(),
  secret: [...crypto.getRandomValues(new Uint8Array(32))],
});

/** A running tournament changes too often to be kept, so the one before it stands in. */
const finished = computed(() => {
  const { tournament } = own.present;
  if (tournament?.id !== running.value?.id || !tournament) return tournament;
  return own.all.findLast(
    (each) =>
      each.table === own.present.table && each.tournament && each.tournament.id !== tournament.id,
  )?.tournament;
});

const isAllKept = computed(
  () =>
    !running.value &&
    isTableKept.value &&
    (!finished.value || vaulted.value.includes(finished.value.id)),
);

function follow(name: string, key: VaultKey): void {
  let isStorable = false;
  let left: number | undefined;
  const save = (): void => {
    const light = { ...snapshot(), table: undefined, tournament: undefined };
    const session: Session = {
      snapshot: light,
      key,
      table: table.value?.id,
      tournament: finished.value?.id,
      left,
    };
    isStorable = store("sessionStorage", name, JSON.stringify(session));
  };
  let turn = Promise.resolve();
  let hasUsedVault = false;
  const sync = (): void => {
    const items = { table: table.value, tournament: finished.value };
    hasUsedVault ||= Boolean(items.table ?? items.tournament);
    if (!hasUsedVault) return;
    save();
    turn = turn.then(async () => {
      // Without a vault, the page asks before it is left.
      vaulted.value = isStorable ? await keepOnly(key, items).catch(() => []) : [];
    });
  };
  for (const valuable of [table, finished]) valuable.subscribe(sync);
  addEventListener("pagehide", () => {
    left = Date.now();
    save();
  });
  addEventListener("pageshow", () => {
    left = undefined;
    sync();
  });
  // A tab in the background may be put aside with no further word.
  addEventListener("visibilitychange", () => document.hidden && save());
  save();

  effect(() => {
    if (isAllKept.value || isFramed()) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  });
}

/** What this visit had when it was left, if anything. From here on, it is kept again. */
export async function resumeSession(visit: string): Promise<Snapshot | undefined> {
  const name = `skewlab-${visit}`;
  const session = readJson<Session>(readStored("sessionStorage", name));
  const key = session && isReload(session) ? session.key : newKey();
  const hasValuables = session?.key === key && (session.table || session.tournament);
  const found = hasValuables ? await take(key, session) : {};
  // By then the page has opened what it was given.
  setTimeout(() => follow(name, key));
  if (!session) return undefined;
  // A tournament on a table means nothing without it.
  const isWhole = !session.table || found.table;
  return { ...session.snapshot, ...(isWhole && found) };
}
