// Which part of the plane the plot shows, and at what scale.
import { computed, signal } from "@preact/signals";
import type { Points } from "../../../wasm/index";
import type { Pixel } from "../../kit/charts/drag";
import { clamp, linearScale, type Scale } from "../../kit/charts/scale";
import type { Size } from "../../kit/size";
import { points } from "../engine/answers";
import { viewKey } from "../keys";

export interface Frame {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface Viewport extends Size {
  x: Scale;
  y: Scale;
}

const EMPTY: Frame = { left: -3.5, right: 3.5, bottom: -3.5, top: 3.5 };
const MOST_ZOOM = 500;

export function boundsOf({ xy, inputRows }: Points): Frame {
  if (inputRows === 0) return EMPTY;
  const bounds = { left: xy[0], right: xy[0], bottom: xy[1], top: xy[1] };
  for (let i = 0; i < 2 * inputRows; i += 2) {
    if (xy[i] < bounds.left) bounds.left = xy[i];
    if (xy[i] > bounds.right) bounds.right = xy[i];
    if (xy[i + 1] < bounds.bottom) bounds.bottom = xy[i + 1];
    if (xy[i + 1] > bounds.top) bounds.top = xy[i + 1];
  }
  return bounds;
}

export function padded({ left, right, bottom, top }: Frame, share: number): Frame {
  const across = (right - left) * share || 1;
  const up = (top - bottom) * share || 1;
  return { left: left - across, right: right + across, bottom: bottom - up, top: top + up };
}

const contains = (outer: Frame, inner: Frame): boolean =>
  outer.left <= inner.left &&
  outer.right >= inner.right &&
  outer.bottom <= inner.bottom &&
  outer.top >= inner.top;

/** One unit of distance, as the samplers measure it, is as long across as it is up. */
export function viewportOf(frame: Frame, size: Size, units: ArrayLike<number>): Viewport {
  const { left, right, bottom, top } = frame;
  const perPixel = Math.max(
    (right - left) / units[0] / size.width,
    (top - bottom) / units[1] / size.height,
  );
  const around = (middle: number, span: number): [number, number] => [
    middle - span / 2,
    middle + span / 2,
  ];
  return {
    ...size,
    x: linearScale(around((left + right) / 2, perPixel * units[0] * size.width), [0, size.width]),
    y: linearScale(around((bottom + top) / 2, perPixel * units[1] * size.height), [size.height, 0]),
  };
}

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

const NUMBER = String.raw`-?\d{1,21}(\.\d+)?(e[-+]\d\d?)?`;
const isNumbers = (count: number) => (text: string) =>
  new RegExp(`^${NUMBER}(:${NUMBER}){${count - 1}}$`).test(text);

/** `zoom=<magnification>:<x>:<y>`, about that spot. */
export const zoom = viewKey("zoom", isNumbers(3));
export const isSpot = isNumbers(2);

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

export function zoomBy(factor: number): void {
  moveView(factor, [size.value.width / 2, size.value.height / 2]);
}
