import { formatNumber } from "../text/format";
import { sizeToFit } from "./lettering";
import type { Scale } from "./scale";

export interface Axis {
  scale: Scale;
  ticks: number[];
  label: string;
  format?(value: number): string;
}

/** The room that Axes needs around its scales' ranges. */
export const MARGIN = { left: 36, right: 8, top: 6, bottom: 32 };

export function Axes({ x, y }: { x: Axis; y: Axis }) {
  const [left, right] = x.scale.range;
  const [bottom, top] = y.scale.range;
  const grid = [
    ...x.ticks.map((tick) => `M${x.scale(tick)} ${top}V${bottom}`),
    ...y.ticks.map((tick) => `M${left} ${y.scale(tick)}H${right}`),
  ];
  return (
    <g class="axes">
      <path class="grid" d={grid.join("")} />
      {x.ticks.map((tick) => (
        <text key={tick} x={x.scale(tick)} y={bottom + 14} text-anchor="middle">
          {(x.format ?? formatNumber)(tick)}
        </text>
      ))}
      {y.ticks.map((tick) => (
        <text key={`y${tick}`} x={left - 5} y={y.scale(tick) + 4} text-anchor="end">
          {(y.format ?? formatNumber)(tick)}
        </text>
      ))}
      <text
        x={(left + right) / 2}
        y={bottom + 28}
        text-anchor="middle"
        font-size={sizeToFit(x.label, right - left + 12)}
      >
        {x.label}
      </text>
      <text
        transform={`translate(9 ${(top + bottom) / 2}) rotate(-90)`}
        text-anchor="middle"
        font-size={sizeToFit(y.label, bottom - top + 12)}
      >
        {y.label}
      </text>
    </g>
  );
}
