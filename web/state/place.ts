// Where the user is: on a page of their own document, or in a lesson's.

import { batch, computed, signal } from "@preact/signals";
import { joinKeys, keysBetween, writeLink } from "../../formats/link";
import type { View } from "../../formats/view";
import { BLANK, lent, look, scene, setKeys, view } from "./document";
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

export function leaveLesson(): void {
  batch(() => {
    lessonPlace.value = undefined;
    lent.value = undefined;
  });
}

/** A page of the user's own document. */
export function goTo(id: string, show = ""): void {
  batch(() => {
    leaveLesson();
    setKeys({ page: id, show });
  });
}

/** Of the document on show, with every value. */
export const fullLink = computed(() => writeLink(scene.value, { ...view.value, ...look.value }));

/** A lesson's step brings its own scene, so its link only names it, with what the reader has changed. */
export const shortLink = computed(() => {
  if (!lessonPlace.value) return fullLink.value;
  const { id, step, keys, base } = lessonPlace.value;
  const changes = base ? keysBetween(base, writeLink(scene.value, view.value)) : keys;
  return joinKeys({
    lesson: id,
    ...(step > 1 && { step: String(step) }),
    ...changes,
    ...look.value,
  });
});
