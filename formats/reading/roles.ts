// Which columns say who a row is, or where it came from, and so are nothing to learn from.
import type { SheetColumn } from "../sheet";
import { dateOfNumber } from "./dates";

export const ANCESTRY = ["origin", "neighbor", "gap", "role"];

const ID_NAME =
  /^((.*[ _.-])?(id|uuid|mrn)|id[ _.-].*|(patient|subject|participant|customer|client|user|case)(id)|patient|subject|participant|paciente|(patient|subject)[ _.-]?(no\.?|nr|nbr|number|code)|.*(编号|아이디))$/i;
/** These also name counts and measures. */
const PERHAPS_ID_NAME = /^(index|idx|row|rowid|no\.?|nr\.?|#|unnamed.*|.*[ _.-](no\.?|number))$/i;
const DATE_NAME = /(^|[ _.-])(date|data|dt)($|[ _.-])|日期|날짜/i;
/** With fewer, an id names a kind of thing, and could not fill the folds. */
const FEWEST_GROUPS = 5;
const LEAST_SERIAL = 10_000;

const hasIdName = (name: string): boolean => ID_NAME.test(name) || /[^\sA-Z]I[dD]$/.test(name);

function isNumberedId({ name, values }: SheetColumn): boolean {
  if (!values.every((value) => Number.isInteger(value) || Number.isNaN(value))) return false;
  const all = values.filter(Number.isFinite);
  if (all.length < 3) return false;
  const distinct = (): number => new Set(all).size;
  if (hasIdName(name)) return distinct() >= FEWEST_GROUPS;
  if (PERHAPS_ID_NAME.test(name)) return distinct() > all.length / 2;
  if (!name && all.every((value) => value >= LEAST_SERIAL) && distinct() > 0.8 * all.length)
    return true;
  const counting = all.filter((value, row) => value === all[row - 1] + 1).length;
  return counting >= (name ? 0.9 : 0.5) * (all.length - 1) && distinct() >= all.length - 1;
}

function kindOfLabels({ name, values }: SheetColumn, levels: string[]): SheetColumn["kind"] {
  if (hasIdName(name) && levels.length >= FEWEST_GROUPS) return "id";
  const given = values.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
  if (levels.length < 10 || 2 * levels.length <= given) return "categories";
  const areCodes =
    levels.every((level) => !level.includes(" ")) && levels.some((level) => /\d/.test(level));
  return areCodes && levels.length > 0.8 * given ? "id" : "text";
}

/** Numbers as text, which keeps the zeros in front of an id. */
function spelt(column: SheetColumn, padding: number): SheetColumn {
  const numbers = [...new Set(column.values.filter(Number.isFinite))];
  const places = new Map(numbers.map((value, place) => [value, place]));
  return {
    ...column,
    values: column.values.map((value) => places.get(value) ?? Number.NaN),
    levels: numbers.map((value) => String(value).padStart(padding, "0")),
  };
}

export const isExport = (names: string[]): boolean =>
  ANCESTRY.every((name) => names.includes(name));

/** `names` are those of all the columns. `padding` is the length of this one's numbers, if they have zeros in front. */
export function withRole(
  column: SheetColumn,
  place: number,
  names: string[],
  padding: number,
): SheetColumn {
  const { name, kind, values, levels } = column;
  // The user's own column may have one of these names too, and comes first.
  if (ANCESTRY.includes(name) && isExport(names) && place === names.lastIndexOf(name))
    return { ...column, kind: "ancestry" };
  if (kind === "empty" || kind === "dates") return column;
  const isAside =
    !name && names.some(Boolean) && 4 * values.filter(Number.isFinite).length < values.length;
  if (isAside) return { ...column, kind: "text" };
  if (levels) return { ...column, kind: kindOfLabels(column, levels) };
  const isDay = (value: number): boolean =>
    Number.isNaN(value) || !Number.isNaN(dateOfNumber(value));
  if (DATE_NAME.test(name) && values.every(isDay))
    return { ...column, kind: "dates", values: values.map(dateOfNumber) };
  if (!isNumberedId(column)) return column;
  return { ...(padding ? spelt(column, padding) : column), kind: "id" };
}
