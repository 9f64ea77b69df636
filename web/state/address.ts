// Keeps the address bar and the browser's history in step with the document.

import { batch, computed, effect } from "@preact/signals";
import { newId, savedOf } from "../../formats/document";
import { readLink } from "../../formats/link";
import { WELCOME } from "../../formats/presets";
import { realIdIn } from "../../formats/real/link";
import { isFramed } from "../kit/frame";
import { givenLink } from "../kit/own-source";
import { active, look, own } from "./document";
import { parts } from "./keys";
import { fetchNamedTable, SAVED_TABLE } from "./named-table";
import { linkTrouble, openKeepingLook, openLink, openSaved, restore } from "./opening";
import { goTo, lessonPlace, page, shortLink } from "./place";
import { resumeSession } from "./session";

/** Browsers limit how often a page may rewrite its address. */
const WRITE_DELAY = 150;

/** What an entry of the browser's history holds beside its address. */
interface Entry {
  /** Names the tab's session. */
  visit: string;
  /** Entries that descend from one opened link are places in one document. */
  opening: string;
  table?: string;
}

let entry: Entry;

const addressLink = (): string => givenLink() || WELCOME;

/** The table inside a saved page is never closed. */
const lackOf = ({ table }: Entry): "closed" | "elsewhere" =>
  table === SAVED_TABLE ? "elsewhere" : "closed";

function write(how: "pushState" | "replaceState", address?: string): void {
  history[how]({ ...entry, table: own.present.table?.id }, "", address);
}

/** Back and Forward move between places, and leave the work as it is. */
function travel(): void {
  const [reached, link]: [Entry | null, string] = [history.state, addressLink()];
  if (reached?.opening === entry.opening) {
    const { lesson, page = "", show } = readLink(link).view;
    if (lesson) openKeepingLook({ link });
    else goTo(page, show);
    write("replaceState", `#${shortLink.peek()}`);
    return;
  }
  entry = { ...entry, opening: reached?.opening ?? newId() };
  const earlier = own.all.findLast(({ table }) => table && table.id === reached?.table);
  const held = earlier && !realIdIn(link) && savedOf(earlier);
  if (reached) openSaved({ ...held, link }, lackOf(reached));
  else openLink(link);
  if (!isFramed()) write("replaceState");
}

const place = computed(() => {
  const lesson = lessonPlace.value;
  return lesson ? `${lesson.id} ${lesson.step}` : `${page.value} ${parts.items.length > 0}`;
});

/** Opens what the tab had before a reload, or else the address. */
export async function followAddress(): Promise<void> {
  const found: Entry | null = history.state;
  entry = { visit: found?.visit ?? newId(), opening: found?.opening ?? newId() };
  const kept = await resumeSession(entry.visit);
  const lack = found ? lackOf(found) : undefined;
  await fetchNamedTable(kept ?? { link: addressLink() }, lack === "closed");
  if (kept) restore(kept, lack);
  else if (found) openSaved({ link: addressLink() }, lack);
  else openLink(addressLink());
  own.restart(own.present);
  // The notice of a missing table stays for as long as the address asks for one.
  if (kept && !own.present.table && readLink(addressLink()).lacksTable)
    linkTrouble.value = { ignored: [], table: found?.table ? "closed" : "elsewhere" };

  let written = { link: shortLink.peek(), place: place.peek(), table: own.present.table };
  addEventListener("popstate", () =>
    batch(() => {
      travel();
      written = { link: shortLink.peek(), place: place.peek(), table: own.present.table };
    }),
  );
  // A frame shares its host's history, and leaves it alone.
  if (isFramed()) return;
  write("replaceState");
  const update = (): void => {
    const now = { link: shortLink.peek(), place: place.peek(), table: own.present.table };
    if (now.link === written.link && now.table === written.table) return;
    write(now.place === written.place ? "replaceState" : "pushState", `#${now.link}`);
    written = now;
  };
  effect(() => {
    // The link itself is too much to write out for every move of a slider.
    void [active.value.present, look.value];
    const timer = setTimeout(update, place.value === written.place ? WRITE_DELAY : 0);
    return () => clearTimeout(timer);
  });
}

export function reloadKeepingWork(): void {
  write("replaceState", `#${shortLink.peek()}`);
  location.reload();
}
