import "./plot.css";
import { computed, useSignalEffect } from "@preact/signals";
import { sum } from "d3-array";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { useExportable } from "../../kit/charts/chart";
import type { TableData } from "../../kit/charts/data-table";
import { TableButton } from "../../kit/charts/data-table";
import { InFigure, Slot } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { contextOf, drawPicture, shadingOf, startDrawing } from "../../kit/plot/draw";
import { typeScale, watchSize } from "../../kit/size";
import { t } from "../../kit/text/text";
import { palette } from "../../kit/theme";
import { setKeys } from "../../state/document";
import { points, shown } from "../../state/engine/answers";
import { axisNames, samplingName } from "../../state/names";
import { hidden, picture, plotted, visiblePicture } from "../../state/plot/layers";
import { rowWeights } from "../../state/plot/portrait";
import { threshold, treatmentSurface } from "../../state/plot/surfaces";
import { tool, zoomBy } from "../../state/plot/tool";
import { size, viewport, zoom } from "../../state/plot/viewport";
import { hasOwnScores, ownTable, tablePicture } from "../../state/table";
import { Card } from "./card";
import { onKeyDown, pointerHandlers } from "./input";
import {
  LayerMenu,
  LineLegend,
  linesOnShow,
  PointLegend,
  pointKey,
  pointLayers,
  roleName,
} from "./legend";
import { Marks } from "./marks";
import { Still } from "./still";

const ROWS_LISTED = 300;

export const markerScale = computed(() =>
  Math.min(size.value.width, size.value.height) < 340 ? 0.8 : 1,
);

/** A canvas of one pixel a cell, which the browser stretches over the grid's place. */
function Shading() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const [element, surface, level] = [canvas.current, treatmentSurface.value, threshold.value];
    if (!element) return;
    element.hidden = !surface || level === undefined || hidden.has("shading");
    if (!surface || level === undefined) return;
    const { left, right, bottom, top, columns, rows } = surface.grid;
    const { x, y, width, height } = viewport.value;
    const percent = (pixels: number, of: number): string => `${(100 * pixels) / of}%`;
    Object.assign(element.style, {
      left: percent(x(left), width),
      top: percent(y(top), height),
      width: percent(x(right) - x(left), width),
      height: percent(y(bottom) - y(top), height),
    });
    contextOf(element, columns, rows).putImageData(shadingOf(surface, level, palette.value), 0, 0);
  });
  return <canvas ref={canvas} class="shading" />;
}

function Markers() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const view = viewport.value;
    if (!canvas.current || !(view.width > 0 && view.height > 0)) return;
    const density = Math.min(devicePixelRatio, 2) * typeScale.value;
    const context = startDrawing(canvas.current, view, density);
    const look = {
      palette: palette.value,
      markerScale: markerScale.value,
      weights: rowWeights.value,
    };
    if (visiblePicture.value)
      drawPicture({ context, view, density, ...look }, visiblePicture.value);
  });
  return <canvas ref={canvas} class="markers" />;
}

/** The real minority first, since there are too many rows to list. */
function table(): TableData {
  const { xy = [], layers = [] } = picture.value ?? {};
  return {
    columns: [t("plot.role"), ...axisNames.value],
    total: sum(layers, ({ rows }) => rows.length),
    rows: layers
      .toReversed()
      .flatMap(({ role, rows }) =>
        [...rows.subarray(0, ROWS_LISTED)].map((row) => [
          roleName(role),
          xy[2 * row],
          xy[2 * row + 1],
        ]),
      ),
  };
}

const hint = computed(() => {
  if (plotted.value) return t(shown.value.data?.shape ? "plot.test.hint" : "plot.test.folds");
  const { samplers } = shown.value;
  const features = points.value?.features ?? 2;
  if (hasOwnScores.value) return "";
  const after = samplers.length > 0 ? [t("plot.after", { name: samplingName.value })] : [];
  return [...after, ...(features > 2 ? [t("plot.slice", { features })] : [])].join(" · ");
});

const summary = computed(() =>
  pointLayers()
    .map(({ name, value }) => `${name} ${value}`)
    .join(", "),
);

function Head() {
  const isInFigure = useContext(InFigure);
  const title = t(plotted.value ? "plot.test" : "plot.training");
  useExportable({
    id: "plot",
    title: [title, hint.value].filter(Boolean).join(" · "),
    // A getter, so that the head is not drawn again for every change of a count.
    get legend() {
      return [...pointKey(), ...linesOnShow()];
    },
    table,
    widest: 3,
    height: (width) => (width * size.value.height) / size.value.width,
    children: (width, height) => <Still width={width} height={height} />,
  });
  return (
    <div class="plot-head">
      <h2>
        {title} <small>{hint}</small>
      </h2>
      <button
        type="button"
        class="link"
        onClick={() => setKeys({ plot: plotted.value ? "" : "test", point: "", spot: "" })}
      >
        {t(plotted.value ? "plot.toTraining" : "plot.toTest")}
      </button>
      {ownTable.value && !hasOwnScores.value && !isInFigure && (
        <button type="button" class="link" onClick={() => tablePicture.set("columns")}>
          {t("plot.toColumns")}
        </button>
      )}
      <LayerMenu />
      {isInFigure && <TableButton title={title} table={table} />}
    </div>
  );
}

const isZoomed = computed(() => zoom.value !== "");

export function Plot() {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      watchSize(area.current as HTMLElement, ({ width, height }) => {
        const scale = typeScale.peek();
        const next = { width: width / scale, height: height / scale };
        if (JSON.stringify(next) !== JSON.stringify(size.peek())) size.value = next;
      }),
    [],
  );
  const { width, height } = size.value;
  return (
    <section class="plot" data-chart="plot" aria-label={t("view.plot")}>
      <Head />
      <PointLegend />
      <div class="plot-frame">
        <div
          ref={area}
          class={`plot-area ${tool.value || isZoomed.value ? "grabs" : ""}`}
          role="application"
          tabindex={0}
          aria-label={summary}
          aria-describedby="plot-keys"
          onKeyDown={onKeyDown}
          {...pointerHandlers}
        >
          <Shading />
          <Markers />
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            {width > 0 && height > 0 && <Marks />}
          </svg>
        </div>
        <p id="plot-keys">{t("plot.keys")}</p>
        <div class="zoom">
          <IconButton icon="plus" label={t("zoom.in")} onClick={() => zoomBy(1.5)} />
          {isZoomed.value && (
            <>
              <IconButton icon="minus" label={t("zoom.out")} onClick={() => zoomBy(1 / 1.5)} />
              <IconButton icon="fit" label={t("zoom.fit")} onClick={() => zoom.set("")} />
            </>
          )}
        </div>
        <Card />
      </div>
      <Slot name="plot-tools" />
      <LineLegend />
    </section>
  );
}
