// Each class's scores, and the threshold that cuts them.
import { bisectCenter } from "d3-array";
import { Chart } from "../../kit/charts/chart";
import { dragHandlers } from "../../kit/charts/drag";
import { clamp, linearScale, type Scale } from "../../kit/charts/scale";
import { rangeOver, stopsOf } from "../../kit/controls/stops";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { results } from "../../state/engine/answers";
import { setThreshold } from "./curves";

const HEIGHT = 92;
const AXIS = 52;
const TALLEST = 32;

/** Makes a whole chart a handle for the threshold. */
export function ThresholdDrag({ x, width, height }: { x: Scale; width: number; height: number }) {
  const handlers = dragHandlers(([pixel]) => {
    const stops = stopsOf(rangeOver({ from: x.domain[0], to: x.domain[1] }));
    setThreshold(stops[bisectCenter(stops, x.invert(pixel))]);
  });
  return <rect class="draggable sideways" width={width} height={height} {...handlers} />;
}

export function ThresholdPin({ x, value, bottom }: { x: Scale; value: number; bottom: number }) {
  const at = clamp(x(value), ...x.range);
  const text = formatNumber(value, "threshold");
  // Chinese and Korean letters are twice as wide.
  const half = 8 + 3.2 * text.length + 3 * (text.match(/[\u3000-\ud7ff]/g)?.length ?? 0);
  const middle = clamp(at, x.range[0] + half - 4, x.range[1] - half + 4);
  return (
    <g class="pin">
      <path d={`M${at} 14V${bottom}`} />
      <rect x={middle - half} width={2 * half} height="17" rx="8.5" />
      <text x={middle} y="12.5" text-anchor="middle">
        {text}
      </text>
    </g>
  );
}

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
            <ThresholdDrag x={x} width={width} height={HEIGHT} />
          </>
        );
      }}
    </Chart>
  );
}
