// Points and shading on a canvas.

import { clamp } from "../charts/scale";
import { channelsOf, type Palette } from "../theme";
import { dustOf } from "./dust";
import type { Surface, Viewport } from "./frame";
import { MARKERS, type Role, type Stroke } from "./markers";
import type { Layer, Picture } from "./picture";

/** Past this many rows, a layer is drawn pixel by pixel. */
const MOST_MARKERS = 4000;
const MOST_COUNTS = 300;
const SPRITE_RADIUS = 8;
/** Markers that are small already. */
const SLIGHT: Role[] = ["majority", "cleared", "removed", "synthetic"];
const SLIGHT_RADIUS = 3;

export interface Drawing {
  context: CanvasRenderingContext2D;
  view: Viewport;
  palette: Palette;
  /** Device pixels for each pixel of the viewport. */
  density: number;
  markerScale: number;
  weights?: Float64Array;
}

/** Setting a canvas's size, even to the same, gives it new memory. */
export function contextOf(canvas: HTMLCanvasElement, width: number, height: number) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Clears a canvas and gives it the viewport's size. */
export function startDrawing(
  canvas: HTMLCanvasElement,
  view: Viewport,
  density: number,
): CanvasRenderingContext2D {
  const context = contextOf(
    canvas,
    Math.round(view.width * density),
    Math.round(view.height * density),
  );
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, view.width + 1, view.height + 1);
  return context;
}

/** One pixel a cell. Clear at the threshold, and deeper towards the class that is chosen. */
export function shadingOf({ grid, scores }: Surface, threshold: number, palette: Palette) {
  const image = new ImageData(grid.columns, grid.rows);
  const [no, yes] = [channelsOf(palette.majority), channelsOf(palette.minority)];
  const pivot = clamp(threshold, 1e-9, 1 - 1e-9);
  for (let cell = 0; cell < scores.length; cell++) {
    const lead = scores[cell] - pivot;
    const isFlagged = scores[cell] >= threshold;
    const color = isFlagged ? yes : no;
    for (let channel = 0; channel < 3; channel++) image.data[4 * cell + channel] = color[channel];
    image.data[4 * cell + 3] = isFlagged ? 10 + (34 * lead) / (1 - pivot) : (-26 * lead) / pivot;
  }
  return image;
}

const sprites = new Map<string, ImageBitmap>();

/** A bitmap, since a canvas would be copied each time that it is drawn. */
function spriteOf(role: Role, { palette, density, markerScale }: Drawing, boost: number) {
  const scale = density * markerScale * boost;
  const key = `${role} ${palette.ink} ${scale}`;
  const known = sprites.get(key);
  if (known) return known;
  const side = 2 * Math.ceil((SLIGHT.includes(role) ? SLIGHT_RADIUS : SPRITE_RADIUS) * scale);
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  for (const { d, fill, stroke, width = 1, opacity = 1 } of MARKERS[role] as Stroke[]) {
    Object.assign(context, { globalAlpha: opacity, lineWidth: width });
    if (fill) Object.assign(context, { fillStyle: palette[fill] }).fill(new Path2D(d));
    if (stroke) Object.assign(context, { strokeStyle: palette[stroke] }).stroke(new Path2D(d));
  }
  const sprite = canvas.transferToImageBitmap();
  sprites.set(key, sprite);
  return sprite;
}

/** A marker's area follows its row's weight, within what stays legible. */
export const sizeOfWeight = (weight: number): number => clamp(Math.sqrt(weight), 0.45, 3);

/** Markers shrink as they crowd, in a few fixed sizes. */
const crowding = (count: number): number => (count > 1500 ? 0.65 : count > 150 ? 0.8 : 1);

export const layerScale = ({ role, rows }: Layer): number =>
  crowding(SLIGHT.includes(role) ? rows.length / 8 : rows.length);

function drawMarkers(drawing: Drawing, xy: Float64Array, layer: Layer): void {
  const { context, view, density, weights } = drawing;
  const boost = weights ? 2 : 1;
  const sprite = spriteOf(layer.role, drawing, layerScale(layer) * boost);
  context.save();
  context.resetTransform();
  const { width } = sprite;
  for (const row of layer.rows) {
    const side = weights ? (width * sizeOfWeight(weights[row] ?? 1)) / boost : width;
    // Whole device pixels are copied, not resampled, which is several times faster.
    const left = Math.round(view.x(xy[2 * row]) * density - side / 2);
    const top = Math.round(view.y(xy[2 * row + 1]) * density - side / 2);
    context.drawImage(sprite, left, top, side, side);
  }
  context.restore();
}

/** The rows of a layer that are in view, or null if there are too many for markers. */
export function inView({ x, y }: Viewport, xy: Float64Array, layer: Layer): Layer | null {
  const [[left, right], [bottom, top]] = [x.domain, y.domain];
  const rows = new Int32Array(Math.min(layer.rows.length, MOST_MARKERS));
  let count = 0;
  for (let i = 0; i < layer.rows.length; i++) {
    const row = layer.rows[i];
    const across = xy[2 * row];
    const up = xy[2 * row + 1];
    if (across < left || across > right || up < bottom || up > top) continue;
    if (count === MOST_MARKERS) return null;
    rows[count++] = row;
  }
  return { role: layer.role, rows: rows.subarray(0, count) };
}

export function segmentsPath({ xy, segments }: Picture, { x, y }: Viewport): string {
  const at = (row: number): string => `${x(xy[2 * row]) | 0} ${y(xy[2 * row + 1]) | 0}`;
  return segments.map((row, place) => `${place % 2 ? "L" : "M"}${at(row)}`).join("");
}

/** A ring that grows with a row's copies and, where that touches no other ring or label, their count. */
export function copyMarks({ xy, copies }: Picture, view: Viewport, markerScale: number) {
  const marks = [...copies].slice(0, MOST_MARKERS).map(([row, count]) => ({
    x: view.x(xy[2 * row]),
    y: view.y(xy[2 * row + 1]),
    radius: markerScale * crowding(copies.size) * Math.min(3.6 + 1.1 * Math.sqrt(count), 12),
    count,
    label: "",
  }));
  const visible = marks.filter(({ x, y }) => x > 0 && y > 0 && x < view.width && y < view.height);
  if (visible.length > MOST_COUNTS || markerScale < 0.8) return marks;
  const taken = visible.map(({ x, y, radius }) => ({
    x,
    y,
    across: 0.8 * radius,
    up: 0.8 * radius,
  }));
  for (const [place, mark] of visible.entries()) {
    const label = `+${mark.count}`;
    const [across, up] = [3.2 * markerScale * label.length, 5 * markerScale];
    const box = {
      x: mark.x + 0.8 * mark.radius + across,
      y: mark.y - 0.8 * mark.radius - 0.8 * up,
      across,
      up,
    };
    const touches = (other: typeof box, at: number): boolean =>
      at !== place &&
      Math.abs(other.x - box.x) < other.across + across &&
      Math.abs(other.y - box.y) < other.up + up;
    if (taken.some(touches)) continue;
    taken.push(box);
    mark.label = label;
  }
  return marks;
}

function drawCopies({ context, view, palette, markerScale }: Drawing, picture: Picture): void {
  if (picture.copies.size === 0) return;
  const font = `600 ${10 * markerScale}px sans-serif`;
  Object.assign(context, { strokeStyle: palette.treatment, fillStyle: palette.treatment, font });
  context.beginPath();
  for (const { x, y, radius, label } of copyMarks(picture, view, markerScale)) {
    context.moveTo(x + radius, y);
    context.arc(x, y, radius, 0, 2 * Math.PI);
    if (label) context.fillText(label, x + radius * 0.8, y - radius * 0.8);
  }
  context.stroke();
}

export function drawPicture(drawing: Drawing, picture: Picture): void {
  const { context, view, palette } = drawing;
  Object.assign(context, { strokeStyle: palette.treatment, globalAlpha: 0.22, lineWidth: 0.75 });
  context.stroke(new Path2D(segmentsPath(picture, view)));
  Object.assign(context, { globalAlpha: 1, lineWidth: 1 });
  drawCopies(drawing, picture);
  const crowded: Layer[] = [];
  const drawCrowded = (): void => {
    if (crowded.length > 0)
      context.drawImage(dustOf(crowded.splice(0), picture.xy, view, palette), 0, 0);
  };
  for (const layer of picture.layers) {
    const few = inView(view, picture.xy, layer);
    if (!few) {
      crowded.push(layer);
      continue;
    }
    drawCrowded();
    drawMarkers(drawing, picture.xy, few);
  }
  drawCrowded();
}
