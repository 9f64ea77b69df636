import { textWidth, wrapped } from "../charts/lettering";
import { enoughTicks } from "../charts/scale";
import { formatNumber } from "../text/format";
import type { Viewport } from "./frame";

/** Numbers along the inside of a plot's edges, in the data's own units, and the names of its axes. */
export function AxisTicks({
  view: { x, y, width, height },
  names,
}: {
  view: Viewport;
  names: string[];
}) {
  const [across, up] = names
    .map((name) => wrapped(name, width - 60, 11, 600))
    .map(([first = "", more]) => (more ? `${first}…` : first));
  // A long name gets a line of its own, above the numbers.
  const lift = textWidth(across, 11, 600) > 24 ? 19 : 5;
  const isClear = (pixel: number, length: number): boolean => pixel > 34 && pixel < length - 40;
  return (
    <g class="ticks">
      {enoughTicks(x.domain, width / 110, 2, (at) => isClear(x(at), width)).map((at) => (
        <text key={at} x={x(at)} y={height - 5} text-anchor="middle">
          {formatNumber(at, "exact")}
        </text>
      ))}
      {enoughTicks(y.domain, height / 110, 2, (at) => isClear(y(at), height)).map((at) => (
        <text key={`y${at}`} x="5" y={y(at) + 4}>
          {formatNumber(at, "exact")}
        </text>
      ))}
      <text class="name" x={width - 7} y={height - lift} text-anchor="end">
        {across}
      </text>
      <text class="name" x="6" y="15">
        {up}
      </text>
    </g>
  );
}
