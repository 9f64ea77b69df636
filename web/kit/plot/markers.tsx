// How each role looks. Shape as well as colour tells them apart.
import type { Color } from "../theme";

/** An SVG path about the origin, which serves the canvas, the legend and exported figures alike. */
export interface Stroke {
  d: string;
  fill?: Color;
  stroke?: Color;
  width?: number;
  opacity?: number;
}

export const circle = (r: number): string =>
  `M${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const diamond = (r: number): string => `M0 ${-r}L${r} 0 0 ${r} ${-r} 0z`;
const PLUS = "M-2.6 0h5.2M0-2.6v5.2";
const CROSS = "M-2.2-2.2l4.4 4.4m0-4.4-4.4 4.4";

const dot: Stroke = { d: circle(2.3), fill: "majority", opacity: 0.62 };
const gem: Stroke = { d: diamond(5.2), fill: "minority", stroke: "paper", width: 1 };
const ring = (r: number): Stroke => ({ d: circle(r), stroke: "ink", width: 1.1 });

/** In the order of drawing: the few real minority points come last, and are never hidden. */
export const MARKERS = {
  removed: [{ d: CROSS, stroke: "baseline", width: 1, opacity: 0.65 }],
  majority: [dot],
  cleared: [dot],
  kept: [{ d: circle(3.2), fill: "majority", stroke: "ink", width: 1 }],
  falseAlarm: [{ ...dot, opacity: 1 }, ring(4.6)],
  synthetic: [{ d: PLUS, stroke: "treatment", width: 1.2, opacity: 0.8 }],
  intruders: [{ d: PLUS, stroke: "treatment", width: 1.4 }, ring(4.4)],
  removedMinority: [
    { d: diamond(5), stroke: "baseline", width: 1 },
    { d: CROSS, stroke: "baseline", width: 1 },
  ],
  minority: [gem],
  found: [gem],
  safe: [gem],
  noise: [{ d: diamond(4.4), fill: "paper", stroke: "minority", width: 1.6 }],
  danger: [{ d: "M0-6 5.6 4H-5.6z", fill: "danger", stroke: "paper", width: 1 }],
  missed: [gem, ring(7)],
} satisfies Record<string, Stroke[]>;

export type Role = keyof typeof MARKERS;
export const ROLES = Object.keys(MARKERS) as Role[];

export const COPY: Stroke[] = [{ d: circle(6), stroke: "treatment", width: 1.3 }];

const paint = (color?: Color): string => (color ? `var(--${color})` : "none");

export function Marker({ strokes }: { strokes: Stroke[] }) {
  return strokes.map(({ d, fill, stroke, width, opacity }) => (
    <path
      key={d}
      d={d}
      fill={paint(fill)}
      stroke={paint(stroke)}
      stroke-width={width}
      opacity={opacity}
    />
  ));
}

export const markerSample = (strokes: Stroke[]) => (
  <g transform="translate(9 7)">
    <Marker strokes={strokes} />
  </g>
);
