// What the plot draws on its canvases, as SVG.
import {
  copyMarks,
  drawPicture,
  inView,
  layerScale,
  segmentsPath,
  sizeOfWeight,
  startDrawing,
} from "../../kit/plot/draw";
import { MARKERS, type Stroke } from "../../kit/plot/markers";
import type { Layer, Picture } from "../../kit/plot/picture";
import { palette } from "../../kit/theme";
import { rowWeights, visiblePicture } from "../../state/plot/layers";
import { treatmentSurface } from "../../state/plot/surfaces";
import { viewport } from "../../state/plot/viewport";
import { element } from "./svg-parts";

function image(
  canvas: HTMLCanvasElement,
  x: number,
  y: number,
  width: number,
  height: number,
): Element {
  return element("image", {
    href: canvas.toDataURL(),
    x,
    y,
    width,
    height,
    preserveAspectRatio: "none",
  });
}

function shading(): Element[] {
  const canvas = document.querySelector<HTMLCanvasElement>("canvas.shading:not([hidden])");
  const grid = treatmentSurface.value?.grid;
  const { x, y } = viewport.value;
  if (!canvas || !grid) return [];
  return [
    image(
      canvas,
      x(grid.left),
      y(grid.top),
      x(grid.right) - x(grid.left),
      y(grid.bottom) - y(grid.top),
    ),
  ];
}

/** A layer with too many rows for markers stays a picture. */
function layerOf({ xy }: Picture, layer: Layer): Element[] {
  const [view, colors] = [viewport.value, palette.value];
  const few = inView(view, xy, layer);
  if (!few) {
    const canvas = document.createElement("canvas");
    const drawing = {
      context: startDrawing(canvas, view, 1),
      view,
      palette: colors,
      density: 1,
      markerScale: 1,
    };
    drawPicture(drawing, { xy, layers: [layer], segments: [], copies: new Map() });
    return [image(canvas, 0, 0, view.width, view.height)];
  }
  return MARKERS[layer.role].map(({ d, fill, stroke, width, opacity }: Stroke) => {
    const markers = [...few.rows].map((row) => {
      const scale = layerScale(few) * sizeOfWeight(rowWeights.value?.[row] ?? 1);
      const place = [view.x(xy[2 * row]), view.y(xy[2 * row + 1])].map((pixel) => pixel.toFixed(1));
      return element("path", { d, transform: `translate(${place}) scale(${scale.toFixed(2)})` });
    });
    const paint = {
      fill: fill ? colors[fill] : "none",
      stroke: stroke && colors[stroke],
      "stroke-width": width,
    };
    return element(
      "g",
      { ...paint, "fill-opacity": opacity, "stroke-opacity": opacity },
      ...markers,
    );
  });
}

export function plotContent(): Element[] {
  const picture = visiblePicture.value;
  if (!picture) return [];
  const color = palette.value.treatment;
  return [
    ...shading(),
    element("path", {
      d: segmentsPath(picture, viewport.value),
      stroke: color,
      "stroke-width": 0.75,
      opacity: 0.22,
    }),
    ...copyMarks(picture, viewport.value, 1).flatMap(({ x, y, radius, label }) => [
      element("circle", { cx: x, cy: y, r: radius, fill: "none", stroke: color }),
      element(
        "text",
        { x: x + 0.8 * radius, y: y - 0.8 * radius, fill: color, "font-size": 10 },
        label,
      ),
    ]),
    ...picture.layers.flatMap((layer) => layerOf(picture, layer)),
  ];
}
