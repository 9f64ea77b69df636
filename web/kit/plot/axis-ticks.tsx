import { textWidth, wrapped } from "../charts/lettering";
import { enoughTicks, type Scale } from "../charts/scale";
import { formatNumber } from "../text/format";
import type { Viewport } from "./frame";

export type Tick = [at: number, text: string];

/** Numbers along the inside of a plot's edges, in the data's own units, and the names of its axes. */
export function AxisTicks({
  view: { x, y, width, height },
  names,
  levels = [],
}: {
  view: Viewport;
  names: string[];
  /** For an axis that shows a category, its ticks. */
  levels?: (Tick[] | undefined)[];
}) {
  const [across, up] = names
    .map((name) => wrapped(name, width - 60, 11, 600))
    .map(([first = "", more]) => (more ? `${first}…` : first));
  // A long name gets a line of its own, above the numbers.
  const lift = textWidth(across, 11, 600) > 24 ? 19 : 5;
  const isClear = (pixel: number, length: number): boolean => pixel > 34 && pixel < length - 40;
  const ticksOf = (axis: number, scale: Scale, length: number): Tick[] => {
    const named = levels[axis]?.filter(([at]) => scale(at) > 0 && scale(at) < length);
    if (!named) {
      const places = enoughTicks(scale.domain, length / 110, 2, (at) => isClear(scale(at), length));
      return places.map((at) => [at, formatNumber(at, "exact")]);
    }
    const room = axis ? 16 : 8 + Math.max(...named.map(([, text]) => textWidth(text, 11)));
    const gap = named.length > 1 ? Math.abs(scale(named[1][0]) - scale(named[0][0])) : room;
    return named.filter((_, place) => place % Math.ceil(room / gap) === 0);
  };
  return (
    <g class="ticks">
      {ticksOf(0, x, width).map(([at, text]) => (
        <text key={at} x={x(at)} y={height - 5} text-anchor="middle">
          {text}
        </text>
      ))}
      {ticksOf(1, y, height).map(([at, text]) => (
        <text key={`y${at}`} x="5" y={y(at) + 4}>
          {text}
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
