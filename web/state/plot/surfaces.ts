// Scores over the plane, for shading and boundaries: coarse at once, and fine when all is still.

import { computed, type ReadonlySignal } from "@preact/signals";
import { contours } from "d3-contour";
import type { Grid, Scene } from "../../../wasm/index";
import { clamp } from "../../kit/charts/scale";
import type { Surface, Viewport } from "../../kit/plot/frame";
import { padded } from "../../kit/plot/frame";
import { settled } from "../../kit/watched";
import { forModel, results, shown, withoutResampling } from "../engine/answers";
import { query } from "../engine/query";
import { hasOwnScores } from "../table";
import { extra, hidden, moment } from "./layers";
import { viewport } from "./viewport";

const COARSE_CELLS = 2000;
const FINE_CELLS = 30_000;
const STILLNESS = 150;

/** It reaches past the plot's edge, where the contours close. */
function gridOf({ x, y, width, height }: Viewport, cells: number): Grid {
  const [[left, right], [bottom, top]] = [x.domain, y.domain];
  const side = (along: number, other: number): number =>
    clamp(Math.round(Math.sqrt((cells * along) / other)), 24, 400);
  const [columns, rows] = [side(width, height), side(height, width)];
  return { ...padded({ left, right, bottom, top }, 1.5 / Math.min(columns, rows)), columns, rows };
}

function surfaceOf(
  name: "surface" | "bestSurface",
  scene: () => Scene | false,
): ReadonlySignal<Surface | undefined> {
  const askAt = (cells: number): [Scene, Grid] | null => {
    const asked = viewport.value.width > 0 && viewport.value.height > 0 && scene();
    return asked ? [asked, gridOf(viewport.value, cells)] : null;
  };
  const wanted = computed(() => JSON.stringify(askAt(FINE_CELLS)));
  const still = settled(() => wanted.value, STILLNESS);
  const coarse = query(name, () => askAt(COARSE_CELLS));
  const fine = query(name, () => (still.value === wanted.value ? askAt(FINE_CELLS) : null), {
    quiet: true,
  });
  const best = computed(() => (fine.value && !fine.stale ? fine : coarse));
  return computed(() => {
    const { value: scores, args } = best.value;
    return scores && { scores, grid: args?.[1] as Grid };
  });
}

/** While the samplers are at work, there is no model yet. */
export const hasModel = computed(() => !hasOwnScores.value && !moment.value);
export const hasBaseline = computed(() => hasModel.value && shown.value.samplers.length > 0);
export const hasBest = computed(() => shown.value.data?.shape !== undefined);

export const treatmentSurface = surfaceOf("surface", () => hasModel.value && forModel(shown.value));
const baselineSurface = surfaceOf(
  "surface",
  () => hasBaseline.value && !hidden.has("baseline") && forModel(withoutResampling(shown.value)),
);
const bestSurface = surfaceOf(
  "bestSurface",
  () => hasBest.value && extra.has("best") && { data: shown.value.data },
);

/** Scores change smoothly on this scale, so a coarse grid still gives a smooth line. */
const logit = (score: number): number => Math.log((score + 1e-12) / (1 - score + 1e-12));

/** The line at which the score meets the threshold, as an SVG path. */
export function boundaryPath({ grid, scores }: Surface, threshold: number, view: Viewport): string {
  if (!(threshold > 0 && threshold <= 1)) return "";
  const { columns, rows } = grid;
  const isStepped = scores.includes(0) || scores.includes(1);
  const level = isStepped ? (score: number) => score : logit;
  const region = contours()
    .size([columns, rows])
    .contour(scores.map(level) as unknown as number[], level(threshold));
  const pixel = ([column, row]: number[]): string => {
    const x = view.x(grid.left + ((grid.right - grid.left) * column) / columns);
    const y = view.y(grid.top - ((grid.top - grid.bottom) * row) / rows);
    return `${x.toFixed(1)} ${y.toFixed(1)}`;
  };
  return region.coordinates.flatMap((rings) => rings.map((ring) => `M${ring.map(pixel)}`)).join("");
}

export const threshold = computed(() => results.value?.treatment.threshold);

/** By the class of their lines. */
export const boundaries = {
  best: { surface: bestSurface, level: computed(() => results.value?.best?.threshold) },
  baseline: { surface: baselineSurface, level: computed(() => results.value?.baseline.threshold) },
  boundary: {
    surface: computed(() => (hidden.has("boundary") ? undefined : treatmentSurface.value)),
    level: threshold,
  },
};
