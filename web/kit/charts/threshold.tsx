import { bisectCenter } from "d3-array";
import { rangeOver, stopsOf } from "../controls/stops";
import { formatNumber } from "../text/format";
import { dragHandlers } from "./drag";
import type { Scale } from "./scale";
import { clamp } from "./scale";

interface DragProps {
  x: Scale;
  width: number;
  height: number;
  onChange(threshold: number): void;
}

/** Makes a whole chart a handle for the threshold. */
export function ThresholdDrag({ x, width, height, onChange }: DragProps) {
  const handlers = dragHandlers(([pixel]) => {
    const stops = stopsOf(rangeOver({ from: x.domain[0], to: x.domain[1] }));
    onChange(stops[bisectCenter(stops, x.invert(pixel))]);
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
