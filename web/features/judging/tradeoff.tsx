// What each threshold would give, and where tuning and theory put it.

import { max, min, range, ticks } from "d3-array";
import type { Tradeoff as Lines } from "../../../wasm/index";
import { Axes, MARGIN } from "../../kit/charts/axes";
import { Chart } from "../../kit/charts/chart";
import { textWidth } from "../../kit/charts/lettering";
import { clamp, enoughTicks, linearScale, linePath } from "../../kit/charts/scale";
import type { KeyEntry } from "../../kit/charts/swatch";
import { lineSample } from "../../kit/charts/swatch";
import { ThresholdDrag, ThresholdPin, thresholdStepper } from "../../kit/charts/threshold";
import { Notes } from "../../kit/notes";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { scene, setThreshold } from "../../state/document";
import { shown } from "../../state/engine/answers";
import { tradeoff, useWorking } from "./answers";

const RATES = ["precision", "recall", "f1", "average"] as const;
const TOP = 20;
const MARKS: Record<string, string> = { f1: "F", cost: "C", theory: "T", shifted: "S" };

const nameOf = (id: string): string => t(id === "average" ? "tradeoff.average" : `measure.${id}`);

function Pane({ lines, ids }: { lines: Lines; ids: readonly (typeof RATES)[number][] | ["cost"] }) {
  const isCost = ids[0] === "cost";
  const { from, to, thresholds, landmarks } = lines;
  const [current, ...others] = landmarks;
  // Flagging everything can cost so much that the dip would not show.
  const floor = Math.max(lines.cost[0], min(lines.cost.subarray(1)) ?? 0, current.measures.cost);
  const ceiling = isCost ? Math.min(max(lines.cost) ?? 1, 2 * floor) : 1;
  const marked = others.filter(({ id }) => (id === "f1") !== isCost);
  const legend: KeyEntry[] = [
    ...(isCost ? [] : ids.map((id) => ({ name: nameOf(id), swatch: lineSample(`of-${id}`) }))),
    ...(isCost ? ["missCost", "falseAlarmCost"] : []).map((name) => ({
      name: t(`parameter.${name}`),
      value: formatNumber(Number(shown.value.decision[name]), "exact"),
      swatch: null,
    })),
    ...marked.map(({ id, threshold }) => ({
      name: t(`landmark.${id}.short`),
      value: formatNumber(threshold, "threshold"),
      swatch: (
        <text class="value" x="9" y="11" font-size="11" text-anchor="middle">
          {MARKS[id]}
        </text>
      ),
    })),
  ];
  const best = others.find(({ id }) => id === (isCost ? "cost" : "f1")) ?? current;
  const stride = Math.ceil(thresholds.length / 40);
  return (
    <Chart
      id={isCost ? "cost" : "tradeoff"}
      title={t(isCost ? "view.cost" : "view.tradeoff")}
      summary={t(isCost ? "tradeoff.cost.summary" : "tradeoff.summary", {
        threshold: best.threshold,
        ...best.measures,
      })}
      legend={legend}
      table={() => ({
        columns: [t("parameter.threshold"), ...ids.map(nameOf)],
        total: thresholds.length - 1,
        rows: range(1, thresholds.length, stride).map((i) => [
          thresholds[i],
          ...ids.map((id) => lines[id][i]),
        ]),
      })}
      widest={2.2}
      stepper={thresholdStepper([from, to], current.threshold, setThreshold)}
      height={(width) => clamp(width / 4, isCost ? 146 : 170, 220)}
    >
      {(width, height) => {
        const levels = enoughTicks([0, ceiling], height > 220 ? 4 : 2, 3);
        const left = 22 + Math.max(...levels.map((level) => textWidth(formatNumber(level))));
        const x = linearScale([from, to], [left, width - MARGIN.right]);
        const y = linearScale([0, ceiling], [height - MARGIN.bottom, TOP]);
        // A value holds from its threshold down to the next one.
        const ends = thresholds.map((_, i) => thresholds[i + 1] ?? from);
        const inside = (value: number): number => clamp(x(value), ...x.range);
        const pathOf = (values: Float64Array): string =>
          linePath([to, ...ends], [Number.NaN, ...values], inside, y, true);
        return (
          <>
            <Axes
              x={{ scale: x, ticks: ticks(from, to, 5), label: t("parameter.threshold") }}
              y={{
                scale: y,
                ticks: levels,
                label: t(isCost ? "measure.cost.short" : "tradeoff.y"),
              }}
            />
            {/* A line that passes the top leaves the chart there. */}
            <svg
              y={TOP - 1}
              width={width}
              height={height}
              viewBox={`0 ${TOP - 1} ${width} ${height}`}
              aria-hidden="true"
            >
              {ids.map((id) => (
                <path key={id} class={`line of-${id}`} d={pathOf(lines[id])} />
              ))}
            </svg>
            {isCost && <circle class="line dot of-cost" cx={x(to)} cy={y(lines.cost[0])} r="3" />}
            {marked.map(({ id, threshold }, place) => (
              <g key={id} transform={`translate(${inside(threshold)})`}>
                <path class="line chance" d={`M0 ${y(0)}V${y(ceiling)}`} />
                <text class="value" x="3" y={y(ceiling) + 13 * (place + 1)}>
                  {MARKS[id]}
                </text>
              </g>
            ))}
            <ThresholdPin x={x} value={current.threshold} bottom={y(0)} />
            <ThresholdDrag onChange={setThreshold} x={x} width={width} height={height} />
          </>
        );
      }}
    </Chart>
  );
}

export function Tradeoff() {
  if (!tradeoff.value) return <Notes notes={[tradeoff.error]} />;
  return <Pane lines={tradeoff.value} ids={RATES} />;
}

export const Cost = () => (tradeoff.value ? <Pane lines={tradeoff.value} ids={["cost"]} /> : null);

export function Landmarks() {
  useWorking("cost");
  return (
    <div>
      <table>
        <thead>
          <tr>
            <td />
            <th>{t("parameter.threshold")}</th>
            <th>{t("measure.f1")}</th>
            <th>{t("measure.cost.short")}</th>
          </tr>
        </thead>
        <tbody>
          {tradeoff.value?.landmarks.map(({ id, threshold, measures }) => (
            <tr key={id}>
              <th scope="row">
                <b>{MARKS[id]}</b> {t(`landmark.${id}`)}
              </th>
              <td>
                <button
                  type="button"
                  class="link"
                  title={t("landmark.use")}
                  onClick={() => setThreshold(threshold)}
                >
                  {formatNumber(threshold, "threshold")}
                </button>
              </td>
              <td>{formatNumber(measures.f1, 2)}</td>
              <td>{formatNumber(measures.cost)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!scene.value.data?.shape && <small>{t("landmark.folds")}</small>}
    </div>
  );
}
