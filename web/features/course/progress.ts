// What this browser remembers of the course.

import { computed } from "@preact/signals";
import { readJson, remembered } from "../../state/storage";

const reached = remembered("skewlab-course");
const bookmarks = remembered("skewlab-course-steps");

interface Bookmark {
  /** The step that the reader was last at, from 1. */
  step?: number;
  /** The option that they chose, by step. -1 is "Just show me". */
  answers?: Record<number, number | undefined>;
}

const bookmarksIn = (text: string): Record<string, Bookmark | undefined> => readJson(text) ?? {};

/** The ids of solved lessons. */
export const solved = computed(() => reached.value.split(" ").filter(Boolean));

export function markSolved(lesson: string): void {
  reached.update((text) => (text.split(" ").includes(lesson) ? text : `${text} ${lesson}`.trim()));
}

export const bookmarkOf = (lesson: string): Bookmark => bookmarksIn(bookmarks.value)[lesson] ?? {};

export function mark(lesson: string, { answers, ...rest }: Bookmark): void {
  bookmarks.update((text) => {
    const all = bookmarksIn(text);
    const before = all[lesson];
    return JSON.stringify({
      ...all,
      [lesson]: { ...before, ...rest, answers: { ...before?.answers, ...answers } },
    });
  });
}

/** For the next person at a shared computer. */
export function forgetProgress(): void {
  reached.update(() => "");
  bookmarks.update(() => "");
}

export const hasProgress = computed(() => bookmarks.value !== "" || solved.value.length > 0);
