// Numbers in the reader's own style.
import type { Confusion, Measure, RoundedConfusion } from "../../../wasm/index";
import { language } from "./language";

const STYLES: Record<string, Intl.NumberFormatOptions> = {
  /** Whole numbers in full, small ones to three digits. */
  plain: {
    maximumSignificantDigits: 3,
    maximumFractionDigits: 0,
    roundingPriority: "morePrecision",
  },
  /** Cases, which are fractional only where they are few. */
  cases: {
    maximumSignificantDigits: 1,
    maximumFractionDigits: 0,
    roundingPriority: "morePrecision",
  },
  scientific: { notation: "scientific", maximumSignificantDigits: 3 },
  /** A setting, which is never rounded. */
  exact: { maximumSignificantDigits: 15 },
  percent: { style: "percent", maximumSignificantDigits: 2 },
  exactPercent: { style: "percent", maximumSignificantDigits: 10 },
};

const formats = new Map<string, Intl.NumberFormat>();

/** A threshold above every score. A link cannot hold Infinity, which the engine gives for it. */
export const FLAG_NOTHING = 1e99;

/** At least `least` decimals, and enough that what is short of 0 or 1 does not read as that. */
function decimalsFor(value: number, least: number): number {
  const size = Math.abs(value);
  const gap = size > 1 ? 1 : Math.min(size, 1 - size);
  return gap < 1e-9 || gap > 0.501 * 10 ** -least ? least : Math.ceil(-Math.log10(gap));
}

function styleFor(value: number, style: string): string {
  const size = Math.abs(value);
  if (size >= 1e15 || (style === "plain" && size > 0 && size < 1e-5)) return "scientific";
  if (style === "percent" && size > 0.5 && decimalsFor(value, 2) > 2)
    return `percent${decimalsFor(value, 2) - 2}`;
  if (style === "plain" && size > 0.5 && decimalsFor(value, 3) > 3)
    return `${decimalsFor(value, 3)}`;
  return /^\d$/.test(style) ? `${decimalsFor(value, Number(style))}` : style;
}

function optionsOf(style: string): Intl.NumberFormatOptions {
  const digits = Number(style.at(-1));
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return STYLES[style] ?? (style.startsWith("percent") ? { style: "percent", ...fixed } : fixed);
}

/**
 * `style` is a count of decimals, or plain, cases, exact, percent, exactPercent, ratio or threshold.
 * NaN reads "undefined".
 */
export function formatNumber(value: number, style: string | number = "plain"): string {
  const { locale, messages } = language.value;
  if (Number.isNaN(value)) return messages["number.undefined"];
  if (style === "threshold")
    return value >= FLAG_NOTHING ? messages["number.flagNothing"] : formatNumber(value);
  if (style === "ratio")
    return value > 1 ? `${formatNumber(value)} : 1` : `1 : ${formatNumber(1 / value)}`;
  const name = styleFor(value, String(style));
  const key = `${locale} ${name}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, optionsOf(name));
  formats.set(key, format);
  return format.format(value);
}

export const measureText = (id: Measure, value: number, decimals = 3): string =>
  formatNumber(value, id === "cost" || id.endsWith("Ratio") ? "plain" : decimals);

export type Cell = keyof Confusion;

export const cellText = (cells: RoundedConfusion, cell: Cell): string =>
  formatNumber(cells[cell], cells.decimals);
