// Each class's scores, and the threshold that cuts them.

import { Chart } from "../../kit/charts/chart";
import { linearScale } from "../../kit/charts/scale";
import { ThresholdDrag, ThresholdPin } from "../../kit/charts/threshold";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { setThreshold } from "../../state/document";
import { results } from "../../state/engine/answers";

const HEIGHT = 92;
const AXIS = 52;
const TALLEST = 32;

export function Histogram() {
  if (!results.value) return null;
  const { histogram, treatment } = results.value;
  const { from, to, minority, majority } = histogram;
  const { threshold, point } = treatment;
  const edge = (bin: number): number => from + ((to - from) * bin) / minority.length;
  const largest = Math.max(...minority, ...majority);
  return (
    <Chart
      id="histogram"
      title={t("parameter.threshold")}
      hint={t("histogram.hint")}
      summary={t("histogram.summary", { threshold, ...point })}
      table={() => ({
        columns: [t("histogram.from"), t("role.minority"), t("role.majority")],
        rows: Array.from(minority, (share, bin) => [
          edge(bin),
          formatNumber(share, "percent"),
          formatNumber(majority[bin], "percent"),
        ]),
      })}
      height={() => HEIGHT}
    >
      {(width) => {
        const x = linearScale([from, to], [4, width - 4]);
        const barWidth = x(edge(1)) - x(edge(0)) - 1;
        // Square roots keep the thin tails visible, and the mistakes are in the tails.
        const bars = (shares: Float64Array, direction: number, isFlagged: boolean): string =>
          Array.from(shares, (share, bin) => {
            if (edge(bin + 0.5) >= threshold !== isFlagged || share === 0) return "";
            const length = direction * TALLEST * Math.sqrt(share / largest);
            return `M${x(edge(bin))} ${AXIS + direction / 2}v${length}h${barWidth}v${-length}z`;
          }).join("");
        return (
          <>
            {[false, true].map((isFlagged) => (
              <g key={String(isFlagged)} opacity={isFlagged ? 1 : 0.45}>
                <path d={bars(minority, -1, isFlagged)} fill="var(--minority)" />
                <path d={bars(majority, 1, isFlagged)} fill="var(--majority)" />
              </g>
            ))}
            <text x="4" y={AXIS - 22}>
              {t("role.minority")}
            </text>
            <text x={width - 4} y={AXIS + 24} text-anchor="end">
              {t("role.majority")}
            </text>
            <ThresholdPin x={x} value={threshold} bottom={HEIGHT - 6} />
            <ThresholdDrag onChange={setThreshold} x={x} width={width} height={HEIGHT} />
          </>
        );
      }}
    </Chart>
  );
}
