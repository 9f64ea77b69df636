// Points and shading on a canvas.
import { clamp } from "../ui/scale";
import { channelsOf, type Palette } from "../ui/theme";
import { MARKERS, type Role, type Stroke } from "./markers";
import type { Layer, Picture } from "./picture";
import type { Surface } from "./surfaces";
import type { Viewport } from "./viewport";

/** Past this many rows, a layer is drawn pixel by pixel. */
const MOST_MARKERS = 4000;
const MOST_COUNTS = 130;
const SPRITE_RADIUS = 8;

export interface Drawing {
  context: CanvasRenderingContext2D;
  view: Viewport;
  palette: Palette;
  /** Device pixels for each pixel of the viewport. */
  density: number;
  markerScale: number;
  weights?: Float64Array;
}

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}

/** Clears a canvas and gives it the viewport's size. */
export function startDrawing(
  canvas: HTMLCanvasElement,
  view: Viewport,
  density: number,
): CanvasRenderingContext2D {
  const [width, height] = [Math.round(view.width * density), Math.round(view.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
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

const sprites = new Map<string, HTMLCanvasElement>();

function spriteOf(strokes: Stroke[], { palette, density, markerScale }: Drawing, boost: number) {
  const scale = density * markerScale * boost;
  const key = JSON.stringify([strokes, palette.ink, scale]);
  const known = sprites.get(key);
  if (known) return known;
  const side = 2 * Math.ceil(SPRITE_RADIUS * scale);
  const context = blankCanvas(side, side);
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  for (const { d, fill, stroke, width = 1, opacity = 1 } of strokes) {
    Object.assign(context, { globalAlpha: opacity, lineWidth: width });
    if (fill) Object.assign(context, { fillStyle: palette[fill] }).fill(new Path2D(d));
    if (stroke) Object.assign(context, { strokeStyle: palette[stroke] }).stroke(new Path2D(d));
  }
  sprites.set(key, context.canvas);
  return context.canvas;
}

/** A marker's area follows its row's weight, within what stays legible. */
export const sizeOfWeight = (weight: number): number => clamp(Math.sqrt(weight), 0.45, 3);

/** Markers shrink as they crowd, in a few fixed sizes. */
const crowding = (count: number): number => (count > 1500 ? 0.65 : count > 150 ? 0.8 : 1);

/** Markers that are small already. */
const SLIGHT: Role[] = ["majority", "cleared", "removed", "synthetic"];

export const layerScale = ({ role, rows }: Layer): number =>
  crowding(SLIGHT.includes(role) ? rows.length / 8 : rows.length);

function drawMarkers(drawing: Drawing, xy: Float64Array, layer: Layer): void {
  const { context, view, density, weights } = drawing;
  const boost = weights ? 2 : 1;
  const sprite = spriteOf(MARKERS[layer.role], drawing, layerScale(layer) * boost);
  context.save();
  context.resetTransform();
  for (const row of layer.rows) {
    const side = weights ? (sprite.width * sizeOfWeight(weights[row] ?? 1)) / boost : sprite.width;
    // Whole device pixels are copied, not resampled, which is several times faster.
    const left = Math.round(view.x(xy[2 * row]) * density - side / 2);
    const top = Math.round(view.y(xy[2 * row + 1]) * density - side / 2);
    context.drawImage(sprite, left, top, side, side);
  }
  context.restore();
}

let dust: { image: ImageData; context: CanvasRenderingContext2D } | undefined;

/** Each row darkens a square of four pixels. */
function drawDust({ context, view, palette }: Drawing, xy: Float64Array, layer: Layer): void {
  const [width, height] = [Math.ceil(view.width), Math.ceil(view.height)];
  if (dust?.image.width !== width || dust.image.height !== height) {
    dust = { image: new ImageData(width, height), context: blankCanvas(width, height) };
  }
  const { fill, stroke }: Stroke = MARKERS[layer.role][0];
  const [red, green, blue] = channelsOf(
    palette[(fill === "paper" ? stroke : fill) ?? stroke ?? "ink"],
  );
  const bytes = dust.image.data;
  new Uint32Array(bytes.buffer).fill(red | (green << 8) | (blue << 16));
  const [left, top] = [view.x.domain[0], view.y.domain[1]];
  const across = view.width / (view.x.domain[1] - left);
  const down = view.height / (view.y.domain[0] - top);
  const ink = layer.role === "removed" ? 30 : clamp(9000 / Math.sqrt(layer.rows.length), 34, 150);
  const { rows } = layer;
  for (let i = 0; i < rows.length; i++) {
    const column = (xy[2 * rows[i]] - left) * across;
    const line = (xy[2 * rows[i] + 1] - top) * down;
    if (!(column >= 0 && column < width - 1 && line >= 0 && line < height - 1)) continue;
    const alpha = 4 * ((line | 0) * width + (column | 0)) + 3;
    bytes[alpha] += ink;
    bytes[alpha + 4] += ink;
    bytes[alpha + 4 * width] += ink;
    bytes[alpha + 4 * width + 4] += ink;
  }
  dust.context.putImageData(dust.image, 0, 0);
  context.drawImage(dust.context.canvas, 0, 0);
}

/** The rows of a layer that are in view, or null if there are too many for markers. */
export function inView({ x, y }: Viewport, xy: Float64Array, layer: Layer): Layer | null {
  const [[left, right], [bottom, top]] = [x.domain, y.domain];
  const rows = new Int32Array(Math.min(layer.rows.length, MOST_MARKERS));
  let count = 0;
  for (const row of layer.rows) {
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

/** A ring that grows with a row's copies and, where there is room, their count. */
export function copyMarks({ xy, copies }: Picture, view: Viewport, markerScale: number) {
  return [...copies].slice(0, MOST_MARKERS).map(([row, count]) => ({
    x: view.x(xy[2 * row]),
    y: view.y(xy[2 * row + 1]),
    radius: markerScale * crowding(copies.size) * Math.min(3.6 + 1.1 * Math.sqrt(count), 12),
    label: copies.size <= MOST_COUNTS && markerScale >= 0.8 ? `+${count}` : "",
  }));
}

function drawCopies({ context, view, palette, markerScale }: Drawing, picture: Picture): void {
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
  for (const layer of picture.layers) {
    const few = inView(view, picture.xy, layer);
    if (few) drawMarkers(drawing, picture.xy, few);
    else drawDust(drawing, picture.xy, layer);
  }
}
