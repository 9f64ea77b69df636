// A part of the plane, and its place on the screen.

import type { Grid, Points } from "../../../wasm/index";
import type { Scale } from "../charts/scale";
import { linearScale } from "../charts/scale";
import type { Size } from "../size";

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

export const EMPTY: Frame = { left: -3.5, right: 3.5, bottom: -3.5, top: 3.5 };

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

export interface Surface {
  grid: Grid;
  scores: Float64Array;
}
