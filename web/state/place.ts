// Where the user is: on a page of their own document, or in a lesson's.

import { batch, computed, signal } from "@preact/signals";
import type { UserDocument } from "../../formats/document";
import { savedOf } from "../../formats/document";
import { joinKeys, keysBetween, writeLink } from "../../formats/link";
import { namingTable, wholeLink } from "../../formats/real/link";
import type { View } from "../../formats/view";
import { BLANK, lent, look, own, scene, setKeys, view } from "./document";
import { UndoHistory } from "./history";

interface LessonPlace {
  id: string;
  /** From 1. */
  step: number;
  /** What its link lays over the step's figure. */
  keys: View;
  /** The step's own link, once the lesson has been loaded. */
  base?: string;
}

export const lessonPlace = signal<LessonPlace | undefined>(undefined);

/** Empty for the playground. */
export const page = computed(() => (lessonPlace.value ? "lessons" : (view.value.page ?? "")));

export function enterLesson(id: string, step = 1, keys: View = {}): void {
  batch(() => {
    lessonPlace.value = { id, step, keys };
    lent.value = new UndoHistory(BLANK);
  });
}

/** The steps of this visit, each as the reader left it. */
const visited = new Map<string, { place: LessonPlace; history: UndoHistory<UserDocument> }>();

/** Gives a step its figure's link, which makes it one to come back to. */
export function settleStep(place: LessonPlace, history: UndoHistory<UserDocument>): void {
  visited.set(`${place.id} ${place.step}`, { place, history });
  lessonPlace.value = place;
}

export function returnToLesson(id: string, step = 1, keys: View = {}): void {
  const known = visited.get(`${id} ${step}`);
  batch(() => {
    enterLesson(id, step, keys);
    if (known) [lessonPlace.value, lent.value] = [known.place, known.history];
  });
}

/** Ends a lesson or the story, and shows the user's own document again. */
export function takeBack(): void {
  batch(() => {
    lessonPlace.value = undefined;
    lent.value = undefined;
  });
}

/** A page of the user's own document. */
export function goTo(id: string, show = ""): void {
  batch(() => {
    takeBack();
    setKeys({ page: id, show });
  });
}

/** Of the document on show, with every value. */
export const fullLink = computed(() => wholeLink(scene.value, { ...view.value, ...look.value }));

/** A lesson's step brings its own scene, so its link only names it, with what the reader has changed. */
export const shortLink = computed(() => {
  if (!lessonPlace.value)
    return namingTable(savedOf(own.present, look.value).link, own.present.scene);
  const { id, step, keys, base } = lessonPlace.value;
  const changes = base ? keysBetween(base, writeLink(scene.value, view.value)) : keys;
  return joinKeys({
    lesson: id,
    ...(step > 1 && { step: String(step) }),
    ...changes,
    ...look.value,
  });
});
