// Numbers in the reader's own style.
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
  tiny: { notation: "scientific", maximumSignificantDigits: 3 },
  /** A setting, which is never rounded. */
  exact: { maximumSignificantDigits: 15 },
  percent: { style: "percent", maximumSignificantDigits: 2 },
  exactPercent: { style: "percent", maximumSignificantDigits: 10 },
};

const formats = new Map<string, Intl.NumberFormat>();

/** So that 99.7% does not read as all. */
function percentNearOne(value: number): string {
  return `percent${Math.min(Math.ceil(-Math.log10(1 - value)) - 2, 4)}`;
}

function optionsOf(style: string): Intl.NumberFormatOptions {
  const digits = Number(style.at(-1));
  const fixed = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return STYLES[style] ?? (style.startsWith("percent") ? { style: "percent", ...fixed } : fixed);
}

/** `style` is a count of decimals, or plain, cases, exact, percent or exactPercent. NaN reads "undefined". */
export function formatNumber(value: number, style: string | number = "plain"): string {
  const { locale, messages } = language.value;
  if (Number.isNaN(value)) return messages["number.undefined"];
  const isNearlyAll = style === "percent" && value >= 0.995 && value < 1;
  const isTiny = style === "plain" && value !== 0 && Math.abs(value) < 1e-5;
  const name = isNearlyAll ? percentNearOne(value) : isTiny ? "tiny" : String(style);
  const key = `${locale} ${name}`;
  const format = formats.get(key) ?? new Intl.NumberFormat(locale, optionsOf(name));
  formats.set(key, format);
  return format.format(value);
}
