// What one cell of a table says.

import type { Decimal } from "../sheet";

export type { Decimal };

const MISSING = /^(|na|n\/a|#n\/a|<na>|nan|nat|null|<null>|\?|-+|[–—]|\.)$/i;
const LONGEST_NUMBER = 400;
const CURRENCY =
  /[A-Z]{0,3}\p{Sc}\s?|^(USD|EUR|GBP|BRL|CNY|RMB|KRW|JPY|INR|CHF|CAD|AUD)\s|\s(USD|EUR|GBP|BRL|CNY|RMB|KRW|JPY|INR|CHF|CAD|AUD|kr|zł)$|[元円원]$/gu;
const PADDING = /[\s'"\u200b]/;
/** Past this, a squared distance would overflow. */
const LARGEST = 1e100;

const numberWith = (decimal: string, group: string): RegExp =>
  new RegExp(
    String.raw`^[-+]?((\d+|[1-9]\d{0,2}([${group}\s'’]\d{3})+|[1-9]\d?(,\d\d)+,\d{3}(?=\.))([${decimal}]\d*)?|[${decimal}]\d+)(e[-+]?\d+)?$`,
    "i",
  );

const STYLES = {
  point: { pattern: numberWith(".", ","), groups: /[,\s'’]/g },
  comma: { pattern: numberWith(",", "."), groups: /[.\s'’]/g },
};

/** Without the spaces and stray quotes around it. */
export function tidy(cell: string): string {
  // A pattern anchored at the end would take quadratic time over a long run of spaces.
  let [start, end] = [0, cell.length];
  while (start < end && PADDING.test(cell[start])) start++;
  while (end > start && PADDING.test(cell[end - 1])) end--;
  return cell.slice(start, end);
}

export const isMissing = (cell: string): boolean => MISSING.test(tidy(cell));

/** NaN unless the cell is one number in that style, perhaps with a currency or a per cent sign. */
export function numberIn(cell: string, decimal: Decimal): number {
  const { pattern, groups } = STYLES[decimal];
  const whole = tidy(cell);
  if (whole.length > LONGEST_NUMBER) return Number.NaN;
  const plain = whole.normalize("NFKC").replace(/[−–]/g, "-");
  const amount = plain.replace(CURRENCY, "");
  // Accountants write nothing as a dash.
  if (amount !== plain && tidy(amount) === "-") return 0;
  const text = tidy(amount.replace(/%$/, "")).replace(/^\(\s*(.*\S)\s*\)$|^([^-].*)-$/, "-$1$2");
  if (!pattern.test(text)) return Number.NaN;
  const value = Number(text.replace(groups, "").replace(",", "."));
  if (Math.abs(value) > LARGEST) return Number.NaN;
  return /[%％]/.test(cell) ? value / 100 : value;
}

export const isNumber = (cell: string): boolean =>
  !Number.isNaN(numberIn(cell, "point")) || !Number.isNaN(numberIn(cell, "comma"));

/** NaN unless the cell is an infinity, as Python, R or JavaScript writes one. */
export function infinityIn(cell: string): number {
  const sign = /^([-−+]?)(inf|infinity|∞)$/i.exec(tidy(cell))?.[1];
  if (sign === undefined) return Number.NaN;
  return /[-−]/.test(sign) ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
}

const SAME_LABEL: Record<string, string> = { true: "yes", y: "yes", false: "no", n: "no" };

/** Equal for words that mean the same, such as Yes, yes and TRUE. */
export function labelKey(cell: string): string {
  const word = tidy(cell).normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
  return Object.hasOwn(SAME_LABEL, word) ? SAME_LABEL[word] : word;
}

/** In either style. The writer's decimal mark settles only what could be read both ways, such as 1,000. */
export function numberEitherWay(text: string, decimal: Decimal): number {
  const own = numberIn(text, decimal);
  return Number.isNaN(own) ? numberIn(text, decimal === "point" ? "comma" : "point") : own;
}
