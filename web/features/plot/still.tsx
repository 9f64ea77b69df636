// The plot at any size, all in SVG. On the page, its points and its shading are on canvases.

import { linearScale } from "../../kit/charts/scale";
import {
  contextOf,
  copyMarks,
  inView,
  layerScale,
  segmentsPath,
  shadingOf,
  sizeOfWeight,
  startDrawing,
} from "../../kit/plot/draw";
import { dustOf } from "../../kit/plot/dust";
import type { Viewport } from "../../kit/plot/frame";
import { MARKERS, Marker } from "../../kit/plot/markers";
import type { Layer } from "../../kit/plot/picture";
import type { Size } from "../../kit/size";
import { palette } from "../../kit/theme";
import { hidden, visiblePicture } from "../../state/plot/layers";
import { rowWeights } from "../../state/plot/portrait";
import { threshold, treatmentSurface } from "../../state/plot/surfaces";
import { PlotView, viewport } from "../../state/plot/viewport";
import { Marks } from "./marks";

function Shading({ view: { x, y } }: { view: Viewport }) {
  const [surface, level] = [treatmentSurface.value, threshold.value];
  if (!surface || level === undefined || hidden.has("shading")) return null;
  const { left, right, bottom, top, columns, rows } = surface.grid;
  const canvas = document.createElement("canvas");
  contextOf(canvas, columns, rows).putImageData(shadingOf(surface, level, palette.value), 0, 0);
  return (
    <image
      href={canvas.toDataURL()}
      x={x(left)}
      y={y(top)}
      width={x(right) - x(left)}
      height={y(bottom) - y(top)}
      preserveAspectRatio="none"
    />
  );
}

const MARKER_SCALE = 0.8;

/** A layer with too many rows for markers stays a picture. */
function Points({ xy, layer, view }: { xy: Float64Array; layer: Layer; view: Viewport }) {
  const few = inView(view, xy, layer);
  if (!few) {
    const canvas = document.createElement("canvas");
    const fine = resized(view, 2);
    startDrawing(canvas, fine, 1).drawImage(dustOf([layer], xy, fine, palette.value), 0, 0);
    return <image href={canvas.toDataURL()} width={view.width} height={view.height} />;
  }
  return [...few.rows].map((row) => {
    const scale = MARKER_SCALE * layerScale(few) * sizeOfWeight(rowWeights.value?.[row] ?? 1);
    const place = [view.x(xy[2 * row]), view.y(xy[2 * row + 1])].map((pixel) => pixel.toFixed(1));
    return (
      <g key={row} transform={`translate(${place}) scale(${scale.toFixed(2)})`}>
        <Marker strokes={MARKERS[layer.role]} />
      </g>
    );
  });
}

function resized({ x, y, width, height }: Viewport, factor: number): Viewport {
  const [wide, tall] = [width * factor, height * factor];
  return {
    width: wide,
    height: tall,
    x: linearScale(x.domain, [0, wide]),
    y: linearScale(y.domain, [tall, 0]),
  };
}

/** The part of the plane that the page shows. */
export function Still({ width, height }: Size) {
  const shown = visiblePicture.value;
  const view = resized(
    viewport.value,
    Math.min(width / viewport.value.width, height / viewport.value.height),
  );
  const box = { x: (width - view.width) / 2, width: view.width, height: view.height };
  return (
    <>
      {/* A nested svg clips what lies outside it. */}
      <svg {...box} aria-hidden="true">
        <Shading view={view} />
        {shown && (
          <path
            d={segmentsPath(shown, view)}
            stroke="var(--treatment)"
            stroke-width="0.6"
            opacity="0.22"
          />
        )}
        {shown &&
          copyMarks(shown, view, MARKER_SCALE).map(({ x, y, radius, label }, place) => (
            <g key={place}>
              <circle cx={x} cy={y} r={radius} fill="none" stroke="var(--treatment)" />
              <text x={x + 0.8 * radius} y={y - 0.8 * radius} font-size="8">
                {label}
              </text>
            </g>
          ))}
        {shown?.layers.map((layer) => (
          <Points key={layer.role} xy={shown.xy} layer={layer} view={view} />
        ))}
        <PlotView.Provider value={view}>
          <Marks />
        </PlotView.Provider>
      </svg>
      <rect class="grid" {...box} />
    </>
  );
}
