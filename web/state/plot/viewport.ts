// Which part of the plane the plot shows, and at what scale.

import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Pixel } from "../../kit/charts/drag";
import { clamp, linearScale, type Scale } from "../../kit/charts/scale";
import type { Frame, Viewport } from "../../kit/plot/frame";
import { boundsOf, EMPTY, padded, viewportOf } from "../../kit/plot/frame";
import type { Size } from "../../kit/size";
import { points } from "../engine/answers";
import { viewKey } from "../keys";

const MOST_ZOOM = 500;

const contains = (outer: Frame, inner: Frame): boolean =>
  outer.left <= inner.left &&
  outer.right >= inner.right &&
  outer.bottom <= inner.bottom &&
  outer.top >= inner.top;

export const size = signal<Size>({ width: 0, height: 0 });
/** While a point is dragged, the plane must stay still under the pointer. */
export const isFrameHeld = signal(false);

let lastFrame = EMPTY;

/** It changes only when the data has left it or shrunk well inside it, so that sliders do not shake it. */
const frame = computed((): Frame => {
  const shown = points.value;
  if (!shown || isFrameHeld.value) return lastFrame;
  const bounds = boundsOf(shown);
  if (points.args?.[0]?.data === null) {
    lastFrame = contains(EMPTY, bounds) ? EMPTY : lastFrame;
    if (contains(lastFrame, bounds)) return lastFrame;
  }
  const fits = contains(lastFrame, bounds) && contains(padded(bounds, 0.16), lastFrame);
  if (!fits) lastFrame = padded(bounds, 0.05);
  return lastFrame;
});

const unitsText = computed(() => points.value?.units.join() ?? "1,1");
const fitted = computed(() =>
  viewportOf(frame.value, size.value, unitsText.value.split(",").map(Number)),
);

/** `zoom=<magnification>:<x>:<y>`, about that spot. */
export const zoom = viewKey("zoom");

const magnification = computed(() => clamp(Number.parseFloat(zoom.value || "1"), 0.25, MOST_ZOOM));

export const viewport = computed((): Viewport => {
  if (!zoom.value) return fitted.value;
  const [, ...centre] = zoom.value.split(":").map(Number);
  const magnified = ({ domain: [from, to], range }: Scale, middle: number): Scale => {
    const reach = (to - from) / 2 / magnification.value;
    return linearScale([middle - reach, middle + reach], range);
  };
  const { x, y } = fitted.value;
  return { ...fitted.value, x: magnified(x, centre[0]), y: magnified(y, centre[1]) };
});

/** Magnifies by `factor`, and carries what lay under the pixel `from` to the pixel `to`. */
export function moveView(factor: number, from: Pixel, to: Pixel = from): void {
  const { x, y, width, height } = viewport.value;
  const next = clamp(magnification.value * factor, 0.25, MOST_ZOOM);
  const shrink = magnification.value / next;
  const centre = [
    x.invert(from[0] + (width / 2 - to[0]) * shrink),
    y.invert(from[1] + (height / 2 - to[1]) * shrink),
  ];
  zoom.set([next, ...centre].map((value) => Number(value.toPrecision(7))).join(":"));
}

/** Another size for the same view, as in an export. */
export const PlotView = createContext<Viewport | undefined>(undefined);
export const usePlotView = (): Viewport => useContext(PlotView) ?? viewport.value;

/** Brings a pixel to the middle, if it is outside the plot or near its edge. */
export function keepInView([x, y]: Pixel, margin = 0): void {
  const { width, height } = viewport.value;
  const isInside =
    Math.abs(x / width - 0.5) <= 0.5 - margin && Math.abs(y / height - 0.5) <= 0.5 - margin;
  if (!isInside && width > 0) moveView(1, [x, y], [width / 2, height / 2]);
}
