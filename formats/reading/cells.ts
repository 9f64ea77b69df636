// What one cell of a table says.

export type Decimal = "point" | "comma";

const MISSING = /^(|na|n\/a|#n\/a|<na>|nan|null|\?|-+|—|\.)$/i;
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
export const tidy = (cell: string): string => cell.replace(/^[\s'"\u200b]+|[\s'"\u200b]+$/g, "");

export const isMissing = (cell: string): boolean => MISSING.test(tidy(cell));

/** NaN unless the cell is one number in that style, perhaps with a currency or a per cent sign. */
export function numberIn(cell: string, decimal: Decimal): number {
  const { pattern, groups } = STYLES[decimal];
  const text = tidy(cell.normalize("NFKC").replace(/\p{Sc}\s?|%\s*$/gu, ""))
    .replace(/[−–]/g, "-")
    .replace(/^\((.*)\)$|^([^-].*)-$/, "-$1$2");
  if (!pattern.test(text)) return Number.NaN;
  const value = Number(text.replace(groups, "").replace(",", "."));
  if (Math.abs(value) > LARGEST) return Number.NaN;
  return /[%％]/.test(cell) ? value / 100 : value;
}

export const isNumber = (cell: string): boolean =>
  !Number.isNaN(numberIn(cell, "point")) || !Number.isNaN(numberIn(cell, "comma"));

const SAME_LABEL: Record<string, string> = { true: "yes", y: "yes", false: "no", n: "no" };

/** Equal for labels that mean the same, such as Yes, yes and TRUE, or 1, '1' and 1.0. */
export function labelKey(cell: string, decimal: Decimal): string {
  const value = numberIn(cell, decimal);
  const word = tidy(cell).normalize("NFKC").replace(/\s+/g, " ").toLowerCase();
  if (!Number.isNaN(value)) return String(value);
  return Object.hasOwn(SAME_LABEL, word) ? SAME_LABEL[word] : word;
}

/** In either style. The writer's decimal mark settles only what could be read both ways, such as 1,000. */
export function numberEitherWay(text: string, decimal: Decimal): number {
  const own = numberIn(text, decimal);
  return Number.isNaN(own) ? numberIn(text, decimal === "point" ? "comma" : "point") : own;
}
