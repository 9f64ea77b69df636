// A setting, as a person types it.

import type { Decimal } from "./reading/cells";
import { numberEitherWay } from "./reading/cells";

/**
 * A number, a percentage, or a quotient such as `1 : 2`, `1/20` or `1 in 20`. With `isShare`, a plain
 * number is a percentage. NaN for anything else.
 */
export function readTyped(text: string, decimal: Decimal, isShare = false): number {
  const quotient = /^(.*\d)\s*(?:[:：/]|\s\p{L}+\s)\s*(\d.*)$/u.exec(text);
  const [above, below = 1] = (quotient?.slice(1) ?? [text]).map((part) =>
    numberEitherWay(part, decimal),
  );
  const isBare = !quotient && !/[%％]/.test(text);
  return Number((above / below / (isShare && isBare ? 100 : 1)).toPrecision(12));
}
