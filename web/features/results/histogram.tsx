// Each class's scores, and the threshold that cuts them.

import { ticks } from "d3-array";
import { Axes, MARGIN } from "../../kit/charts/axes";
import { Chart } from "../../kit/charts/chart";
import { clamp, linearScale } from "../../kit/charts/scale";
import { ThresholdDrag, ThresholdPin, thresholdStepper } from "../../kit/charts/threshold";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { setThreshold } from "../../state/document";
import { results } from "../../state/engine/answers";
import { classNames } from "../../state/names";

const [PIN, TICKS] = [19, 15];

export function Histogram() {
  if (!results.value) return null;
  const { histogram, treatment } = results.value;
  const { from, to, minority, majority } = histogram;
  const { threshold, point } = treatment;
  const edge = (bin: number): number => from + ((to - from) * bin) / minority.length;
  const names = classNames.value;
  const largest = Math.max(...minority, ...majority);
  return (
    <Chart
      id="histogram"
      title={t("histogram.title")}
      hint={t("histogram.hint")}
      summary={t("histogram.summary", { threshold, ...point })}
      table={() => ({
        columns: [t("histogram.from"), names.minority, names.majority],
        rows: Array.from(minority, (share, bin) => [
          edge(bin),
          formatNumber(share, "percent"),
          formatNumber(majority[bin], "percent"),
        ]),
      })}
      height={(width) => clamp(width / 5, 96, 190)}
      widest={3}
      stepper={thresholdStepper([from, to], threshold, setThreshold)}
    >
      {(width, height) => {
        const isRoomy = height > 150;
        const bottom = height - (isRoomy ? MARGIN.bottom : TICKS);
        const [axis, tallest] = [(PIN + bottom) / 2, (bottom - PIN) / 2 - 1];
        const x = linearScale([from, to], [isRoomy ? 24 : 8, width - 8]);
        const barWidth = x(edge(1)) - x(edge(0)) - 1;
        // Square roots keep the thin tails visible, and the mistakes are in the tails.
        const bars = (shares: Float64Array, direction: number, isFlagged: boolean): string =>
          Array.from(shares, (share, bin) => {
            if (edge(bin + 0.5) >= threshold !== isFlagged || share === 0) return "";
            const length = direction * tallest * Math.sqrt(share / largest);
            return `M${x(edge(bin))} ${axis + direction / 2}v${length}h${barWidth}v${-length}z`;
          }).join("");
        return (
          <>
            <Axes
              x={{
                scale: x,
                ticks: ticks(from, to, clamp(width / 80, 2, 5)),
                label: isRoomy ? t("legend.shading") : "",
              }}
              y={{
                scale: linearScale([0, 1], [bottom, PIN]),
                ticks: [],
                label: isRoomy ? t("histogram.y") : "",
              }}
            />
            {[false, true].map((isFlagged) => (
              <g key={String(isFlagged)} opacity={isFlagged ? 1 : 0.45}>
                <path d={bars(minority, -1, isFlagged)} fill="var(--minority)" />
                <path d={bars(majority, 1, isFlagged)} fill="var(--majority)" />
              </g>
            ))}
            <text x={x(from) + 3} y={PIN + 10}>
              {names.minority}
            </text>
            <text x={x(to) - 3} y={bottom - 3} text-anchor="end">
              {names.majority}
            </text>
            <ThresholdPin x={x} value={threshold} bottom={bottom} />
            <ThresholdDrag x={x} width={width} height={height} onChange={setThreshold} />
          </>
        );
      }}
    </Chart>
  );
}
