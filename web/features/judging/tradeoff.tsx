// What each threshold would give, and where tuning and theory put it.

import { max, min, range, ticks } from "d3-array";
import type { Tradeoff as Lines } from "../../../wasm/index";
import { Axes, MARGIN } from "../../kit/charts/axes";
import { Chart } from "../../kit/charts/chart";
import { clamp, linearScale, linePath } from "../../kit/charts/scale";
import { Legend } from "../../kit/charts/swatch";
import { ThresholdDrag, ThresholdPin } from "../../kit/charts/threshold";
import { Notes } from "../../kit/notes";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { scene, setThreshold } from "../../state/document";
import { tradeoff, useWorking } from "./answers";

const RATES = ["precision", "recall", "f1", "average"] as const;
const [LEFT, TOP] = [48, 20];
const MARKS: Record<string, string> = { f1: "F", cost: "C", theory: "T", shifted: "S" };

const nameOf = (id: string): string => t(id === "average" ? "tradeoff.average" : `measure.${id}`);

function Pane({ lines, ids }: { lines: Lines; ids: readonly (typeof RATES)[number][] | ["cost"] }) {
  const isCost = ids[0] === "cost";
  const { from, to, thresholds, landmarks } = lines;
  const [current, ...others] = landmarks;
  // Flagging everything can cost so much that the dip would not show.
  const floor = Math.max(lines.cost[0], min(lines.cost.subarray(1)) ?? 0, current.measures.cost);
  const ceiling = isCost ? Math.min(max(lines.cost) ?? 1, 2 * floor) : 1;
  const legend = ids.map((id) => ({ name: nameOf(id), look: `of-${id}` }));
  const best = others.find(({ id }) => id === (isCost ? "cost" : "f1")) ?? current;
  const stride = Math.ceil(thresholds.length / 40);
  return (
    <Chart
      id={isCost ? "cost" : "tradeoff"}
      title={t(isCost ? "measure.cost" : "view.tradeoff")}
      summary={t(isCost ? "tradeoff.cost.summary" : "tradeoff.summary", {
        threshold: best.threshold,
        ...best.measures,
      })}
      legend={legend}
      table={() => ({
        columns: [t("parameter.threshold"), ...ids.map(nameOf)],
        rows: range(1, thresholds.length, stride).map((i) => [
          thresholds[i],
          ...ids.map((id) => lines[id][i]),
        ]),
      })}
      height={(width) => clamp(width - 420, isCost ? 136 : 176, 330)}
    >
      {(width, height) => {
        const x = linearScale([from, to], [LEFT, width - MARGIN.right]);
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
              y={{ scale: y, ticks: ticks(0, ceiling, 2), label: "" }}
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
            {others
              .filter(({ id }) => (id === "f1") !== isCost)
              .map(({ id, threshold }, place) => (
                <g key={id} transform={`translate(${inside(threshold)})`}>
                  <path class="line chance" d={`M0 ${y(0)}V${y(ceiling)}`} />
                  <text class="value" x="3" y={y(ceiling) + 11 * (place + 1)}>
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
  return (
    <div>
      <Pane lines={tradeoff.value} ids={RATES} />
      <Legend entries={RATES.map((id) => ({ name: nameOf(id), look: `of-${id}` }))} />
    </div>
  );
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
