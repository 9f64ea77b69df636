import "./plot.css";
import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TableButton, type TableData } from "../../kit/charts/chart";
import { Slot } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { contextOf, drawPicture, shadingOf, startDrawing } from "../../kit/plot/draw";
import { typeScale, watchSize } from "../../kit/size";
import { formatNumber } from "../../kit/text/format";
import { chainName, t } from "../../kit/text/text";
import { palette } from "../../kit/theme";
import { points, shown } from "../../state/engine/answers";
import { hidden, picture, plotted, rowWeights, visiblePicture } from "../../state/plot/layers";
import { choose } from "../../state/plot/selection";
import { boundaries, threshold, treatmentSurface } from "../../state/plot/surfaces";
import { tool } from "../../state/plot/tool";
import { size, viewport, zoom, zoomBy } from "../../state/plot/viewport";
import { hasOwnScores } from "../../state/table";
import { AxisTicks, axisName } from "./axis-ticks";
import { Card } from "./card";
import { ChosenEvidence, StageEvidence } from "./evidence";
import { onKeyDown, pointerHandlers } from "./input";
import { LineLegend, PointLegend, roleCounts } from "./legend";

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
    const weights = plotted.value ? undefined : rowWeights.value;
    const look = { palette: palette.value, markerScale: markerScale.value, weights };
    if (visiblePicture.value)
      drawPicture({ context, view, density, ...look }, visiblePicture.value);
  });
  return <canvas ref={canvas} class="markers" />;
}

function Boundaries() {
  return Object.entries(boundaries).map(([kind, path]) => (
    <path key={kind} class={`line ${kind}`} d={path.value} />
  ));
}

/** The real minority first, since there are too many rows to list. */
function table(): TableData {
  const { xy = [], layers = [] } = picture.value ?? {};
  return {
    columns: [t("plot.role"), axisName(0), axisName(1)],
    rows: layers
      .toReversed()
      .flatMap(({ role, rows }) =>
        [...rows.subarray(0, ROWS_LISTED)].map((row) => [
          t(`role.${role}`),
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
  const after = samplers.length > 0 ? [t("plot.after", { name: chainName(samplers) })] : [];
  return [...after, ...(features > 2 ? [t("plot.slice", { features })] : [])].join(" · ");
});

const summary = computed(() =>
  roleCounts()
    .map(([role, count]) => `${t(`role.${role}`)} ${formatNumber(count)}`)
    .join(", "),
);

function Head() {
  const title = t(plotted.value ? "plot.test" : "plot.training");
  const show = (id: string): void => {
    choose();
    plotted.set(id);
  };
  return (
    <div class="plot-head">
      <h2>
        {title} <small>{hint}</small>
      </h2>
      <div class="chips">
        {["", "test"].map((id) => (
          <button
            key={id}
            type="button"
            aria-pressed={plotted.value === id}
            onClick={() => show(id)}
          >
            {t(`plot.${id || "training"}.short`)}
          </button>
        ))}
      </div>
      <TableButton title={title} table={table} />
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
            {width > 0 && height > 0 && (
              <>
                <AxisTicks />
                <Boundaries />
                <Slot name="plot-overlay" />
                <StageEvidence />
                <ChosenEvidence />
              </>
            )}
          </svg>
        </div>
        <p id="plot-keys">{t("plot.keys")}</p>
        <div class="zoom">
          <IconButton icon="plus" label={t("zoom.in")} onClick={() => zoomBy(1.5)} />
          <IconButton icon="minus" label={t("zoom.out")} onClick={() => zoomBy(1 / 1.5)} />
          {isZoomed.value && (
            <IconButton icon="fit" label={t("zoom.fit")} onClick={() => zoom.set("")} />
          )}
        </div>
        <Card />
      </div>
      <Slot name="plot-tools" />
      <LineLegend />
    </section>
  );
}
