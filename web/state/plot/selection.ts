// The point, or the free spot, that the plot is explaining.
import { batch, computed, signal } from "@preact/signals";
import type { Pixel } from "../../kit/charts/drag";
import { ROLES } from "../../kit/plot/markers";
import { viewKey } from "../keys";
import { visiblePicture } from "./layers";
import { viewport } from "./viewport";

export type Spot = [x: number, y: number];

const pinnedRow = viewKey("point");
const pinnedSpot = viewKey("spot");
export const hoveredRow = signal<number | undefined>(undefined);

export const spotOf = (xy: Float64Array, row: number): Spot => [xy[2 * row], xy[2 * row + 1]];

export const chosenRow = computed((): number | undefined => {
  const row = hoveredRow.value ?? (pinnedRow.value ? Number(pinnedRow.value) : undefined);
  if (row === undefined) return undefined;
  return visiblePicture.value?.layers.some(({ rows }) => rows.includes(row)) ? row : undefined;
});

/** A spot that was chosen for itself, not for a point on it. */
export const freeSpot = computed((): Spot | undefined =>
  pinnedSpot.value && chosenRow.value === undefined
    ? (pinnedSpot.value.split(":").map(Number) as Spot)
    : undefined,
);

export const chosenSpot = computed((): Spot | undefined => {
  const xy = chosenRow.value === undefined ? undefined : visiblePicture.value?.xy;
  return xy ? spotOf(xy, chosenRow.value as number) : freeSpot.value;
});

export const isPinned = computed(() => Boolean(pinnedRow.value || pinnedSpot.value));

/** A row, a spot, or nothing. */
export function choose(target?: number | Spot): void {
  const digits = (value: number): number => Number(value.toPrecision(5));
  batch(() => {
    hoveredRow.value = undefined;
    pinnedRow.set(typeof target === "number" ? String(target) : "");
    pinnedSpot.set(Array.isArray(target) ? target.map(digits).join(":") : "");
  });
}

export const spotAt = ([x, y]: Pixel): Spot => [
  viewport.value.x.invert(x),
  viewport.value.y.invert(y),
];

export const pixelOf = ([x, y]: Spot, view = viewport.value): Pixel => [view.x(x), view.y(y)];

/** The visible row of least cost. `cost` gets its offset in pixels, and whether it is a real minority row. */
export function cheapestRow(
  from: Pixel,
  cost: (across: number, down: number, row: number, isProminent: boolean) => number,
): number | undefined {
  const { xy, layers } = visiblePicture.value ?? { xy: [], layers: [] };
  const { x, y } = viewport.value;
  let least = Number.POSITIVE_INFINITY;
  let found: number | undefined;
  for (const { role, rows } of layers) {
    const isProminent = ROLES.indexOf(role) >= ROLES.indexOf("removedMinority");
    for (const row of rows) {
      const value = cost(x(xy[2 * row]) - from[0], y(xy[2 * row + 1]) - from[1], row, isProminent);
      if (value < least) [least, found] = [value, row];
    }
  }
  return found;
}

/** The row under a pointer. A real minority row wins over the small markers around it. */
export function rowAt(pixel: Pixel, reach: number, below = Number.POSITIVE_INFINITY) {
  return cheapestRow(pixel, (across, down, row, isProminent) => {
    const squared = across * across + down * down;
    if (squared > reach * reach || row >= below) return Number.POSITIVE_INFINITY;
    return Math.sqrt(squared) - (isProminent ? 4 : 0);
  });
}

export const isRowPinned = computed(() => pinnedRow.value === String(chosenRow.value));
