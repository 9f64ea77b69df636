// The picture on show, and the keys that choose its parts.

import { computed } from "@preact/signals";
import type { Role } from "../../kit/plot/markers";
import {
  type Moment,
  type Picture,
  pictureOf,
  stagesOf,
  testPictureOf,
} from "../../kit/plot/picture";
import { points, shown } from "../engine/answers";
import { query } from "../engine/query";
import { listKey, viewKey } from "../keys";
import { playhead } from "../playhead";

export const plotted = viewKey("plot");
/** Layers that are on unless they are listed. */
export const hidden = listKey("hide");
/** Layers that are off unless they are listed. */
export const extra = listKey("extra");

export const testPoints = query("testPoints", () => (plotted.value ? [shown.value] : null));

const stageOnShow = computed(() => {
  const chapter = playhead.value?.chapter;
  const stages = points.value ? stagesOf(points.value) : [];
  return typeof chapter === "number" && chapter < stages.length && !plotted.value ? chapter : -1;
});
const visited = computed(() => Math.floor(playhead.value?.done ?? 0));

/** Undefined unless the player is in one of the samplers' stages. */
export const moment = computed((): Moment | undefined => {
  const stage = stageOnShow.value;
  if (stage < 0 || !points.value) return undefined;
  return { stage, visited: Math.min(visited.value, stagesOf(points.value)[stage].order.length) };
});

const marksIntruders = computed(() => extra.has("intruders"));

export const picture = computed((): Picture | undefined => {
  if (plotted.value) return testPoints.value && testPictureOf(testPoints.value);
  return points.value && pictureOf(points.value, moment.value, marksIntruders.value);
});

export const visiblePicture = computed((): Picture | undefined => {
  const all = picture.value;
  return (
    all && {
      xy: all.xy,
      layers: all.layers.filter(({ role }) => !hidden.has(role)),
      segments: hidden.has("segments") || hidden.has("synthetic") ? [] : all.segments,
      copies: hidden.has("copies") ? new Map() : all.copies,
    }
  );
});

export const roleOf = (row: number): Role | undefined =>
  picture.value?.layers.find(({ rows }) => rows.includes(row))?.role;
