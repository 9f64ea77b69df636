// Layers with too many rows for markers, pixel by pixel.

import { clamp } from "../charts/scale";
import { channelsOf, type Palette } from "../theme";
import type { Viewport } from "./frame";
import { MARKERS, type Stroke } from "./markers";
import type { Layer } from "./picture";

interface Sheet {
  image: ImageData;
  /** The rows of one layer in each pixel. */
  counts: Int32Array;
  canvas: OffscreenCanvas;
}

let sheet: Sheet | undefined;

function blankSheet(width: number, height: number): Sheet {
  if (sheet?.image.width !== width || sheet.image.height !== height) {
    sheet = {
      image: new ImageData(width, height),
      counts: new Int32Array(width * height),
      canvas: new OffscreenCanvas(width, height),
    };
  }
  sheet.image.data.fill(0);
  return sheet;
}

function countRows(
  { counts, image }: Sheet,
  view: Viewport,
  xy: Float64Array,
  rows: Int32Array,
): void {
  const { width, height } = image;
  const [left, top] = [view.x.domain[0], view.y.domain[1]];
  const across = view.width / (view.x.domain[1] - left);
  const down = view.height / (view.y.domain[0] - top);
  counts.fill(0);
  for (let i = 0; i < rows.length; i++) {
    const column = (xy[2 * rows[i]] - left) * across;
    const line = (xy[2 * rows[i] + 1] - top) * down;
    if (column >= 0 && column < width - 1 && line >= 0 && line < height - 1)
      counts[(line | 0) * width + (column | 0)]++;
  }
}

/** Each row adds `ink` to the opacity of a square of four pixels, over the layers before. */
function lay({ counts, image }: Sheet, [red, green, blue]: number[], ink: number): void {
  const { data, width } = image;
  const pixels = new Int32Array(data.buffer);
  let before = 0;
  for (let pixel = width; pixel < counts.length; pixel++) {
    const here = counts[pixel] + counts[pixel - width];
    const alpha = Math.min(255, (before + here) * ink);
    before = here;
    if (alpha === 0) continue;
    const under = pixels[pixel];
    const showing = ((under >>> 24) * (255 - alpha)) >> 8;
    let color = red | (green << 8) | (blue << 16);
    if (showing > 0) {
      const share = ((showing << 8) / (alpha + showing)) | 0;
      // Red and blue have room to be mixed in one multiplication.
      const outer = (under & 0xff00ff) * share + (color & 0xff00ff) * (256 - share);
      const inner = (under & 0xff00) * share + (color & 0xff00) * (256 - share);
      color = ((outer >>> 8) & 0xff00ff) | ((inner >>> 8) & 0xff00);
    }
    pixels[pixel] = color | ((alpha + showing) << 24);
  }
}

/** A picture the size of the viewport, which holds until the next call. */
export function dustOf(
  layers: Layer[],
  xy: Float64Array,
  view: Viewport,
  palette: Palette,
): OffscreenCanvas {
  const blank = blankSheet(Math.ceil(view.width), Math.ceil(view.height));
  for (const { role, rows } of layers) {
    const { fill, stroke }: Stroke = MARKERS[role][0];
    const color = palette[(fill === "paper" ? stroke : fill) ?? stroke ?? "ink"];
    const ink = role === "removed" ? 30 : clamp(9000 / Math.sqrt(rows.length), 34, 150);
    countRows(blank, view, xy, rows);
    lay(blank, channelsOf(color), Math.round(ink));
  }
  blank.canvas.getContext("2d")?.putImageData(blank.image, 0, 0);
  return blank.canvas;
}
