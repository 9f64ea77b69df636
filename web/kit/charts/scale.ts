import { ticks } from "d3-array";

export type Interval = [from: number, to: number];

/** From a value to a pixel. */
export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  domain: Interval;
  range: Interval;
}

export function linearScale(domain: Interval, range: Interval): Scale {
  const slope = (range[1] - range[0]) / (domain[1] - domain[0]);
  const scale = (value: number): number => range[0] + (value - domain[0]) * slope;
  const invert = (pixel: number): number => domain[0] + (pixel - range[0]) / slope;
  return Object.assign(scale, { invert, domain, range });
}

/** Values below the domain, 0 among them, go to its start. */
export function logScale(domain: Interval, range: Interval): Scale {
  const linear = linearScale([Math.log(domain[0]), Math.log(domain[1])], range);
  const scale = (value: number): number => linear(Math.log(Math.max(value, domain[0])));
  const invert = (pixel: number): number => Math.exp(linear.invert(pixel));
  return Object.assign(scale, { invert, domain, range });
}

/** About `count` round numbers, and more if that leaves fewer than the `least` that tell the scale. */
export function enoughTicks(
  [from, to]: Interval,
  count: number,
  least: number,
  isShown: (tick: number) => boolean = () => true,
): number[] {
  const tries = [1, 1.5, 2, 3].map((more) => ticks(from, to, more * count).filter(isShown));
  return tries.find(({ length }) => length >= least) ?? tries[0];
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** An SVG path through points. `stepped` goes up or down first, then across. */
export function linePath(
  xs: ArrayLike<number>,
  ys: ArrayLike<number>,
  x: (value: number) => number,
  y: (value: number) => number,
  stepped = false,
): string {
  const tenth = (pixel: number): number => Math.round(pixel * 10) / 10;
  let path = "";
  let [lastAcross, lastUp] = [Number.NaN, Number.NaN];
  for (let i = 0; i < xs.length; i++) {
    if (!Number.isFinite(ys[i])) continue;
    const across = tenth(x(xs[i]));
    const up = tenth(y(ys[i]));
    // What moves less than a pixel shows nothing, and costs as much to paint as the rest.
    const isNear = (place: number): boolean =>
      Math.abs(x(xs[place]) - lastAcross) + Math.abs(y(ys[place]) - lastUp) < 1.5;
    if (isNear(i + 1) && isNear(i)) continue;
    if (!path) path = `M${stepped && i > 0 ? tenth(x(xs[i - 1])) : across} ${up}`;
    path += stepped ? `V${up}H${across}` : `L${across} ${up}`;
    [lastAcross, lastUp] = [across, up];
  }
  return path;
}
