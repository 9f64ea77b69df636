// A ROC or a precision-recall chart of any curves.

import { leastIndex, range, sum } from "d3-array";
import { pointer } from "d3-selection";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Curve, Outcome } from "../../../wasm/index";
import { formatNumber } from "../text/format";
import { t } from "../text/text";
import { Axes, MARGIN } from "./axes";
import type { Stepper } from "./chart";
import { Chart } from "./chart";
import type { TableData } from "./data-table";
import { dragHandlers, type Pixel } from "./drag";
import { linearScale, linePath, logScale, type Scale } from "./scale";
import type { KeyEntry } from "./swatch";
import { lineSample } from "./swatch";

export type CurveKind = "roc" | "pr";
export type CurvePoint = Outcome["point"];

export interface Series {
  name: string;
  /** The class of its line. */
  look: string;
  curve: Curve;
  areas: Record<"rocAuc" | "averagePrecision", number>;
  point?: CurvePoint;
}

export interface Plane {
  kind: CurveKind;
  x: Scale;
  y: Scale;
}

/** For what is drawn among the curves. */
export const CurvePlane = createContext<Plane | null>(null);

interface Props {
  kind: CurveKind;
  /** The last is drawn on top, and is the one that the pointer picks from. */
  series: Series[];
  prevalence: number;
  logarithmic?: boolean;
  /** A point of the last curve to mark, by its place. */
  twin?: number;
  onHover?(place?: number): void;
  onPick?(place: number): void;
  /** What the keys do in place of `onPick`. */
  stepper?: Stepper;
  caption?: string;
  hidesLegend?: boolean;
  /** What the dot on a curve marks. */
  dotName?: string;
  children?: ComponentChildren;
}

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];
const DECADES = [1e-4, 1e-3, 1e-2, 0.1, 1];
const MOST_TABLE_ROWS = 40;

const pointAt = ({ fpr, tpr, precision }: Curve, place: number): CurvePoint => ({
  fpr: fpr[place],
  tpr: tpr[place],
  precision: precision[place],
});

export const pixelOf = ({ kind, x, y }: Plane, { fpr, tpr, precision }: CurvePoint): Pixel =>
  kind === "roc" ? [x(fpr), y(tpr)] : [x(tpr), y(precision)];

function pathOf({ kind, x, y }: Plane, { fpr, tpr, precision }: Curve): string {
  if (kind === "roc") return linePath(fpr, tpr, x, y);
  // By steps, as a straight line would overstate (Davis and Goadrich 2006). A step at recall 0 has no width.
  return linePath(
    tpr,
    precision.map((value, place) => (tpr[place] > 0 ? value : Number.NaN)),
    x,
    y,
    true,
  );
}

function nearestPlace(plane: Plane, curve: Curve, [across, down]: Pixel): number {
  const places = range(1, curve.tpr.length);
  const distance = (place: number): number => {
    const [x, y] = pixelOf(plane, pointAt(curve, place));
    return Math.hypot(x - across, y - down);
  };
  return 1 + (leastIndex(places, distance) ?? 0);
}

function Dot({ plane, point, look }: { plane: Plane; point?: CurvePoint; look: string }) {
  const [cx, cy] = point ? pixelOf(plane, point) : [];
  return Number.isFinite(cy) ? <circle class={`line dot ${look}`} cx={cx} cy={cy} r="4.5" /> : null;
}

/** Among precision-recall curves, the line of a model that guesses. */
export function PrecisionByChance({ prevalence }: { prevalence: number }) {
  const plane = useContext(CurvePlane);
  if (plane?.kind !== "pr") return null;
  const { x, y } = plane;
  return (
    <>
      <path class="line chance" d={`M${x(0)} ${y(prevalence)}H${x(1)}`} />
      <text x={x(0) + 4} y={y(prevalence) + (prevalence > 0.9 ? 12 : -4)}>
        {t("curve.chance.pr", { prevalence })}
      </text>
    </>
  );
}

function Chance({ plane: { kind, x, y }, prevalence }: { plane: Plane; prevalence: number }) {
  if (kind === "pr") return <PrecisionByChance prevalence={prevalence} />;
  const rates = range(41).map((i) => x.invert(x.range[0] + ((x.range[1] - x.range[0]) * i) / 40));
  return (
    <>
      <path class="line chance" d={linePath(rates, rates, x, y)} />
      <text x={x(1) - 4} y={y(0.3)} text-anchor="end">
        {t("curve.chance.roc")}
      </text>
    </>
  );
}

function tableOf(series: Series[]): TableData {
  const measures = ["falsePositiveRate", "recall", "precision"].map((id) => t(`measure.${id}`));
  return {
    columns: [t("curve.name"), t("parameter.threshold"), ...measures],
    total: sum(series, ({ curve }) => curve.tpr.length - 1),
    rows: series.toReversed().flatMap(({ name, curve }) => {
      const stride = Math.ceil(curve.tpr.length / MOST_TABLE_ROWS);
      return range(1, curve.tpr.length, stride).map((place) => [
        name,
        curve.thresholds[place],
        ...Object.values(pointAt(curve, place)),
      ]);
    }),
  };
}

export function CurveChart(props: Props) {
  const {
    kind,
    series,
    prevalence,
    logarithmic,
    twin,
    onHover,
    onPick,
    stepper,
    dotName,
    children,
  } = props;
  const top = series[series.length - 1];
  const isLog = kind === "roc" && logarithmic;
  const measure = kind === "roc" ? "rocAuc" : "averagePrecision";
  const areas = series
    .toReversed()
    .map((each) => `${each.name} ${formatNumber(each.areas[measure], 2)}`);
  const legend = series.toReversed().map(
    ({ name, look, areas: own }): KeyEntry => ({
      name,
      value: `${t(`measure.${measure}.short`)} ${formatNumber(own[measure], 2)}`,
      swatch: lineSample(look),
    }),
  );
  if (dotName)
    legend.push({
      name: dotName,
      swatch: <circle class={`line dot ${top.look}`} cx="9" cy="7" r="4" />,
    });
  return (
    <Chart
      id={kind}
      title={t(`view.${kind}`)}
      caption={props.caption}
      summary={t(`curve.${kind}.summary`, { areas: areas.join("; "), prevalence })}
      legend={legend}
      hidesLegend={props.hidesLegend}
      table={() => tableOf(series)}
      height={(width) => Math.min(width - 14, 330)}
      widest={1.25}
      stepper={stepper}
    >
      {(width, height) => {
        const across: [number, number] = [
          MARGIN.left + (width > 280 ? 8 : 0),
          width - MARGIN.right,
        ];
        const x = isLog ? logScale([DECADES[0], 1], across) : linearScale([0, 1], across);
        const y = linearScale([0, 1], [height - MARGIN.bottom, MARGIN.top]);
        const plane = { kind, x, y };
        const drag = dragHandlers((at) => onPick?.(nearestPlace(plane, top.curve, at)));
        const half = (value: number): string =>
          width > 280 || value % 0.5 === 0 ? formatNumber(value) : "";
        const decade = (value: number): string =>
          DECADES.indexOf(value) % 2 ? "" : formatNumber(value);
        return (
          <CurvePlane.Provider value={plane}>
            <Axes
              x={{
                scale: x,
                ticks: isLog ? DECADES : QUARTERS,
                label: t(`curve.${kind}.x`),
                format: isLog ? decade : half,
              }}
              y={{ scale: y, ticks: QUARTERS, label: t(`curve.${kind}.y`), format: half }}
            />
            <Chance plane={plane} prevalence={prevalence} />
            {children}
            {series.map(({ look, curve }) => (
              <path key={look} class={`line ${look}`} d={pathOf(plane, curve)} />
            ))}
            {twin !== undefined && (
              <Dot plane={plane} point={pointAt(top.curve, twin)} look="twin" />
            )}
            {series.map(({ look, point }) => (
              <Dot key={look} plane={plane} point={point} look={look} />
            ))}
            {onPick && (
              <rect
                class="draggable"
                width={width}
                height={height}
                {...drag}
                onPointerMove={(event) => {
                  drag.onPointerMove(event);
                  onHover?.(nearestPlace(plane, top.curve, pointer(event)));
                }}
                onPointerLeave={() => onHover?.()}
              />
            )}
          </CurvePlane.Provider>
        );
      }}
    </Chart>
  );
}

/** ROC beside precision-recall. */
export function CurvePair(props: Omit<Props, "kind">) {
  return (
    <div class="curves">
      <CurveChart kind="roc" {...props} />
      <CurveChart kind="pr" {...props} />
    </div>
  );
}

export function seriesOf(name: string, look: string, { curve, measures }: Outcome): Series {
  return { name, look, curve, areas: measures };
}
