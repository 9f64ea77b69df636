// Links, files and tables become the document. Each is a step of Undo.

import { batch, computed, signal } from "@preact/signals";
import type { OwnTable, SavedDocument, UserDocument } from "../../formats/document";
import { readSaved, savedOf } from "../../formats/document";
import type { Snapshot } from "../../formats/embedding";
import type { OpenedLink } from "../../formats/link";
import { joinKeys, readLink, splitKeys, writeLink } from "../../formats/link";
import { isRealTable, namingTable } from "../../formats/real/link";
import type { Scene } from "../../formats/scene";
import { isLook, isOfWorksheets, isSight, keysWhere, patched } from "../../formats/view";
import { isFramed } from "../kit/frame";
import { active, lent, look, own } from "./document";
import { parts, title } from "./keys";
import { fetchNamedTable, withNamedTable } from "./named-table";
import { enterLesson, lessonPlace, page, settleStep, shortLink, takeBack } from "./place";
import { revised } from "./revision";

export interface LinkTrouble {
  ignored: string[];
  /** Whether the missing table was someone else's, or one that this tab has let go. */
  table?: "elsewhere" | "closed";
}

/** What the last link could not give, until the user dismisses it. */
export const linkTrouble = signal<LinkTrouble | null>(null);

function report(
  { ignored, lacksTable }: OpenedLink,
  table: LinkTrouble["table"] = "elsewhere",
): void {
  linkTrouble.value = lacksTable ? { ignored, table } : ignored.length > 0 ? { ignored } : null;
}

/** What waits for its table. Anything that is opened meanwhile overtakes it. */
let awaited: SavedDocument | undefined;

/** Takes the place of the user's own, and shows it. */
export function replaceDocument(next: UserDocument): void {
  const textOf = ({ scene, view, tournament }: UserDocument): string =>
    JSON.stringify([scene, view, tournament?.id]);
  awaited = undefined;
  batch(() => {
    takeBack();
    linkTrouble.value = null;
    if (textOf(next) !== textOf(own.present)) own.commit(next);
  });
}

/** Leaves the reader's look as it is. */
export function openKeepingLook(given: SavedDocument, missing?: LinkTrouble["table"]): void {
  const arrival = fetchNamedTable(given, missing === "closed");
  awaited = arrival && given;
  const open = (): void => {
    openAtHand(withNamedTable(given, missing === "closed"), missing);
    if (given.lesson) openAtHand({ link: given.lesson });
  };
  if (arrival) void arrival.then((isHere) => isHere && awaited === given && open());
  else open();
}

function openAtHand(saved: SavedDocument, missing?: LinkTrouble["table"]): void {
  const opened = readSaved(saved);
  const isContent = (key: string): boolean => !isLook(key) && key !== "lesson" && key !== "step";
  const { lesson, step = "1" } = opened.view;
  batch(() => {
    if (lesson) {
      enterLesson(lesson, Number(step), keysWhere(splitKeys(saved.link), isContent));
      linkTrouble.value = null;
    } else {
      const { table, tournament } = saved;
      replaceDocument({
        scene: opened.scene,
        view: keysWhere(opened.view, isContent),
        table,
        tournament,
      });
      report(opened, missing);
    }
  });
}

/** A frame that was given a lesson shows that alone. One that was given the whole page keeps its header. */
const wasGivenLesson = signal(false);

export function openSaved(saved: SavedDocument, missing?: LinkTrouble["table"]): void {
  batch(() => {
    openKeepingLook(saved, missing);
    look.value = keysWhere(readLink(saved.link).view, isLook);
  });
}

/** From outside: the address, or the page that embeds this one. */
export function openLink(link: string): void {
  batch(() => {
    openSaved({ link });
    wasGivenLesson.value = lessonPlace.peek() !== undefined;
  });
}

/** The pipeline, the pins, the tournament's set-up and the worksheets stay. */
export function openTable(table: OwnTable, patch: Partial<Scene>): void {
  const next = revised(own.present, patch, table);
  replaceDocument({ ...next, view: keysWhere(next.view, (key) => !isSight(key)) });
}

/** Gives the lesson's document its step's figure. `otherwise` lies over that, unless the link has keys of its own. */
export function beginStep(figure: string, otherwise = ""): void {
  const place = lessonPlace.peek();
  if (!place || place.base) return;
  const { scene, view } = readLink(figure);
  const base = writeLink(scene, view);
  const given = readLink([base, joinKeys(place.keys)].join("&"));
  const isUntouched = Object.keys(place.keys).every((key) => key === "title");
  const opened = isUntouched
    ? readLink([figure, otherwise, joinKeys(place.keys)].join("&"))
    : given;
  batch(() => {
    lent.peek()?.restart({ scene: opened.scene, view: opened.view });
    settleStep({ ...place, base }, active.peek());
    report(given);
  });
}

/** Another figure for the same step, as a step of its own Undo. */
export function varyStep(figure: string): void {
  const opened = readLink(figure);
  lent.peek()?.commit({ scene: opened.scene, view: patched(opened.view, { title: title.value }) });
}

/** A real table is only named. */
export function savedDocument(): SavedDocument {
  const { link, use, table, tournament } = savedOf(own.present, look.value);
  return {
    link: namingTable(link, own.present.scene),
    ...(table && !isRealTable(table) && { use, table }),
    tournament,
    lesson: lessonPlace.value && shortLink.value,
  };
}

export const snapshot = (): Snapshot => ({
  ...savedDocument(),
  wasGivenLesson: wasGivenLesson.value,
});

export function restore(saved: Snapshot, missing: LinkTrouble["table"] = "closed"): void {
  batch(() => {
    openSaved(saved, missing);
    own.restart(own.present);
    wasGivenLesson.value = saved.wasGivenLesson ?? false;
  });
}

/** Another scene, as from an example. The worksheets have nothing to do with that, and stay. */
export function openScene(next: UserDocument): void {
  replaceDocument({
    ...next,
    view: { ...keysWhere(own.present.view, isOfWorksheets), ...next.view },
  });
}

/** A figure, or a lesson that is all of an embed, has no header. */
export const standsAlone = computed(() =>
  lessonPlace.value ? isFramed() && wasGivenLesson.value : !page.value && parts.items.length > 0,
);
