import { tickStep } from "d3-array";
import type { Parameter } from "../../../wasm/index";

export type SliderRange = NonNullable<Parameter["slider"]>;

const ROUND_NUMBERS = [1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9];

const tidy = (value: number): number => Number(value.toPrecision(12));

/** The values that a slider can rest on. A logarithmic one rests on round numbers. */
export function stopsOf({ from, to, step }: SliderRange): number[] {
  if (step > 0) {
    const length = Math.round((to - from) / step) + 1;
    return Array.from({ length }, (_, i) => tidy(from + i * step));
  }
  const stops: number[] = [];
  for (let power = Math.floor(Math.log10(from)); 10 ** power <= to; power++) {
    stops.push(...ROUND_NUMBERS.map((number) => tidy(number * 10 ** power)));
  }
  return stops.filter((stop) => stop >= from && stop <= to);
}

/** About a hundred round steps that cover a span. */
export function rangeOver({ from, to }: { from: number; to: number }): SliderRange {
  const step = tickStep(from, to, 100);
  return { from: Math.floor(from / step) * step, to: Math.ceil(to / step) * step, step };
}

/** The number with the fewest digits that is above `low`, and at most `high`. */
export function roundNumberIn(low: number, high: number): number {
  for (let digits = 1; digits < 16; digits++) {
    const candidate = Number(((low + high) / 2).toPrecision(digits));
    if (candidate > low && candidate <= high) return candidate;
  }
  return high;
}
