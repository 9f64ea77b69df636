// Where the step-through stands, linked as `at=<chapter>:<items done>`.
import { computed } from "@preact/signals";
import { viewKey } from "./keys";

export interface Playhead {
  /** A stage of the samplers, counted through the chain, or the training that follows them. */
  chapter: number | "train";
  /** How many of the chapter's rows or rounds are done. A fraction is one in progress. */
  done: number;
}

const key = viewKey("at");

/** Null shows the finished scene. */
export const playhead = computed((): Playhead | null => {
  if (!key.value) return null;
  const [chapter, done] = key.value.split(":");
  return { chapter: chapter === "train" ? chapter : Number(chapter), done: Number(done) };
});

export function movePlayhead(to: Playhead | null): void {
  key.set(to ? `${to.chapter}:${Number(to.done.toFixed(3))}` : "");
}

/** The round of an ensemble's training that is on show, or null. */
export const round = computed(() =>
  playhead.value?.chapter === "train" ? Math.max(1, Math.ceil(playhead.value.done)) : null,
);
