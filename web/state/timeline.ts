// The chapters that the player goes through, and its pace.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Stage } from "../../wasm/index";
import { clamp } from "../kit/charts/scale";
import { stagesOf } from "../kit/plot/picture";
import { prefersStillness } from "../kit/theme";
import { active } from "./document";
import { points } from "./engine/answers";
import { modelSettings } from "./owners";
import { movePlayhead, type Playhead, playhead } from "./playhead";
import { plotted } from "./plot/layers";
import { choose, pixelOf, spotOf } from "./plot/selection";
import { keepInView, zoom } from "./plot/viewport";

export interface Chapter {
  id: Playhead["chapter"];
  /** Undefined for the training. */
  stage?: Stage;
  /** Its rows or rounds. */
  items: number;
}

/** The first few items are shown one by one, in this share of a chapter's time. Then the pace grows. */
const SLOW_ITEMS = 3;
const SLOW_SHARE = 0.6;
const MILLISECONDS_A_SLOW_ITEM = 1700;

/** How many rounds the ensemble really ran, where that is known. */
export const roundsRun = signal<number | undefined>(undefined);

export const chapters = computed((): Chapter[] => {
  const stages = points.value ? stagesOf(points.value) : [];
  const { rounds } = modelSettings.value;
  return [
    ...stages.map((stage, id) => ({ id, stage, items: Math.max(1, stage.order.length) })),
    { id: "train", items: rounds ? Math.max(1, roundsRun.value ?? Number(rounds)) : 1 },
  ];
});

/** -1 while the finished scene is on show. */
export const chapterPlace = computed(() =>
  chapters.value.findIndex(({ id }) => id === playhead.value?.chapter),
);

function doneAt({ items }: Chapter, share: number): number {
  if (items <= SLOW_ITEMS) return share * items;
  if (share <= SLOW_SHARE) return (share / SLOW_SHARE) * SLOW_ITEMS;
  return SLOW_ITEMS * (items / SLOW_ITEMS) ** ((share - SLOW_SHARE) / (1 - SLOW_SHARE));
}

function shareAt({ items }: Chapter, done: number): number {
  if (done >= items) return 1;
  if (items <= SLOW_ITEMS) return done / items;
  if (done <= SLOW_ITEMS) return (done / SLOW_ITEMS) * SLOW_SHARE;
  return (
    SLOW_SHARE + ((1 - SLOW_SHARE) * Math.log(done / SLOW_ITEMS)) / Math.log(items / SLOW_ITEMS)
  );
}

/** From 0 to the number of chapters. */
export const time = computed(() => {
  const place = chapterPlace.value;
  if (place < 0) return chapters.value.length;
  return place + shareAt(chapters.value[place], playhead.value?.done ?? 0);
});

/** A faster pace would make the picture flash. */
const MILLISECONDS_BETWEEN_PANS = 700;
let lastPan = 0;

/** A zoomed plot follows the row that the player has reached. */
function follow(row?: number): void {
  const isTooSoon = isPlaying.value && performance.now() - lastPan < MILLISECONDS_BETWEEN_PANS;
  if (row === undefined || !points.value || !zoom.value || isTooSoon) return;
  lastPan = performance.now();
  keepInView(pixelOf(spotOf(points.value.xy, row)), 0.15);
}

function show(place: number, done: number): void {
  const chapter = chapters.value[place];
  batch(() => {
    // The picture is the player's again, and no longer that of a chosen point.
    choose();
    plotted.set("");
    movePlayhead(chapter ? { chapter: chapter.id, done: Math.min(done, chapter.items) } : null);
    follow(chapter?.stage?.order[Math.max(0, Math.ceil(Math.min(done, chapter.items)) - 1)]);
  });
}

export function seek(to: number): void {
  const place = Math.floor(to);
  const chapter = chapters.value[place];
  const done = chapter ? doneAt(chapter, to - place) : 0;
  show(place, prefersStillness() ? Math.ceil(done) : done);
}

export const isPlaying = signal(false);

export function pause(): void {
  isPlaying.value = false;
}

export function play(): void {
  if (chapterPlace.value < 0) seek(0);
  isPlaying.value = true;
}

export function openChapter(place: number): void {
  pause();
  show(place, 1);
}

/** One item on or back. `briefly` goes from the slow items straight to the chapter's end. */
export function step(direction: 1 | -1, briefly = false): void {
  const all = chapters.value;
  const place = chapterPlace.value;
  if (place < 0) {
    pause();
    if (direction > 0) openChapter(0);
    else show(all.length - 1, Number.POSITIVE_INFINITY);
    return;
  }
  const { items } = all[place];
  const now = Math.min(playhead.value?.done ?? 0, items);
  let done = direction > 0 ? Math.floor(now) + 1 : Math.ceil(now) - 1;
  if (briefly && done > SLOW_ITEMS && done < items) done = direction > 0 ? items : SLOW_ITEMS;
  pause();
  if (done > items) show(place + 1, 1);
  else if (done >= 1 || place === 0) show(place, Math.max(done, 1));
  else show(place - 1, Number.POSITIVE_INFINITY);
}

function run(): () => void {
  let now = time.peek();
  let before = performance.now();
  const advance = (): void => {
    const chapter = chapters.peek()[Math.floor(now)];
    if (!chapter || !playhead.peek()) {
      pause();
      return;
    }
    const slow = Math.min(chapter.items, SLOW_ITEMS) * MILLISECONDS_A_SLOW_ITEM;
    const elapsed = clamp(performance.now() - before, 0, 100);
    before = performance.now();
    now += elapsed / (chapter.items > SLOW_ITEMS ? slow / SLOW_SHARE : slow);
    seek(now);
    frame = requestAnimationFrame(advance);
  };
  let frame = requestAnimationFrame(advance);
  return () => cancelAnimationFrame(frame);
}

/** Plays while `isPlaying`. Another document is never played on from this one's place. */
export function drivePlayer(): void {
  effect(() => (isPlaying.value ? untracked(run) : undefined));
  active.subscribe(pause);
}
