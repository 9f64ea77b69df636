// A setting, as a person types it.

import type { Decimal } from "./reading/cells";
import { numberEitherWay } from "./reading/cells";

/**
 * A number, a percentage, or a quotient such as `1 : 2`, `1/20` or `1 in 20`. With `isShare`, a plain
 * number is a percentage, and `1 : 99` is one to 99 others. NaN for anything else.
 */
export function readTyped(text: string, decimal: Decimal, isShare = false): number {
  const quotient = /^(.*\d)\s*(?:[:：/]|\s\p{L}+\s)\s*(\d.*)$/u.exec(text);
  const [above, below = 1] = (quotient?.slice(1) ?? [text]).map((part) =>
    numberEitherWay(part, decimal),
  );
  if (isShare && quotient) {
    const whole = /[:：]/.test(text) ? above + below : below;
    // A share is shown in full, and a quotient's digits need not end.
    return Number((above / whole).toPrecision(4));
  }
  const isPercentage = isShare && !/[%％]/.test(text);
  return Number((above / below / (isPercentage ? 100 : 1)).toPrecision(12));
}
