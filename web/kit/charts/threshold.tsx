import { bisectCenter } from "d3-array";
import { rangeOver, stopsOf } from "../controls/stops";
import { formatNumber } from "../text/format";
import { t } from "../text/text";
import type { Stepper } from "./chart";
import { dragHandlers } from "./drag";
import { textWidth } from "./lettering";
import type { Interval, Scale } from "./scale";
import { clamp } from "./scale";

const stopsOver = ([from, to]: Interval): number[] => stopsOf(rangeOver({ from, to }));

/** Steps a threshold through round numbers that span the scores. */
export function thresholdStepper(
  scores: Interval,
  threshold: number,
  onChange: (to: number) => void,
): Stepper {
  const stops = stopsOver(scores);
  return {
    label: t("threshold.handle"),
    text: formatNumber(threshold, "threshold"),
    place: bisectCenter(stops, Math.min(threshold, scores[1])),
    last: stops.length - 1,
    onPlace: (place) => onChange(stops[place]),
  };
}

interface DragProps {
  x: Scale;
  width: number;
  height: number;
  onChange(threshold: number): void;
}

/** Makes a whole chart a handle for the threshold. */
export function ThresholdDrag({ x, width, height, onChange }: DragProps) {
  const drag = dragHandlers(([pixel]) => {
    const stops = stopsOver(x.domain);
    onChange(stops[bisectCenter(stops, x.invert(pixel))]);
  });
  return <rect class="draggable sideways" width={width} height={height} {...drag} />;
}

export function ThresholdPin({ x, value, bottom }: { x: Scale; value: number; bottom: number }) {
  const at = clamp(x(value), ...x.range);
  const text = formatNumber(value, "threshold");
  const half = 8 + textWidth(text, 11, 600) / 2;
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
