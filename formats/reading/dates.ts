// Dates, as milliseconds. One with no zone is taken as UTC, so that it reads the same everywhere.

export type DateOrder = "day" | "month";

const LONGEST_DATE = 50;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const CLOCK =
  /(?:T|,?\s+)(\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*([ap]m)?\s*(?:z|utc|([-+])(\d\d):?(\d\d)?)?$/i;
const YEAR_FIRST =
  /^(\d{4})(?:[-/年년]|\.(?=.*\.))\s?(\d\d?)(?:[-/.月월]\s?(\d\d?)[日일.]?|[月월])?$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)$/;
const DAY_AND_NAME = /^(?<day>\d\d?)[-\s]?(?<name>[a-z]{3,9})\.?[-,\s]{0,2}(?<year>\d{4}|\d\d)$/i;
const NAME_AND_DAY = /^(?<name>[a-z]{3,9})\.?[-\s](?:(?<day>\d\d?),?\s)?(?<year>\d{4})$/i;

function partsOf(
  text: string,
  order: DateOrder,
): [year: string, month: number, day: number] | null {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return [iso[1], Number(iso[2]), Number(iso[3] ?? 1)];
  const local = YEAR_LAST.exec(text);
  if (local) {
    const [first, second] = [Number(local[1]), Number(local[3])];
    return order === "day" ? [local[4], second, first] : [local[4], first, second];
  }
  const named = (DAY_AND_NAME.exec(text) ?? NAME_AND_DAY.exec(text))?.groups;
  if (!named) return null;
  const month = MONTHS.indexOf(named.name.slice(0, 3).toLowerCase()) + 1;
  return [named.year, month, Number(named.day ?? 1)];
}

function timeOfDay([, hour, minute, second, half, sign, zoneHour, zoneMinute]: string[]): number {
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const zone = sign ? Number(`${sign}1`) * (60 * Number(zoneHour) + Number(zoneMinute ?? 0)) : 0;
  return Math.round(1000 * (60 * (60 * hours + Number(minute) - zone) + Number(second ?? 0)));
}

/** NaN unless the text is a date that exists. `order` says what comes first in 01/02/2024. */
export function dateIn(text: string, order: DateOrder): number {
  if (text.length > LONGEST_DATE) return Number.NaN;
  const clock = CLOCK.exec(text);
  const parts = partsOf(text.slice(0, clock?.index), order);
  if (!parts) return Number.NaN;
  const [digits, month, day] = parts;
  // Two digits are read as a spreadsheet reads them.
  const century = Number(digits) < 30 ? 2000 : 1900;
  const midnight = Date.UTC(Number(digits) + (digits.length === 2 ? century : 0), month - 1, day);
  if (new Date(midnight).getUTCMonth() !== month - 1) return Number.NaN;
  return midnight + (clock ? timeOfDay(clock) : 0);
}

export const isDate = (text: string): boolean =>
  !Number.isNaN(dateIn(text, "day")) || !Number.isNaN(dateIn(text, "month"));

/** A spreadsheet's count of days, from the 1950s to the 2060s, or digits such as 20240301. Else NaN. */
export function dateOfNumber(value: number): number {
  if (value > 20_000 && value < 60_000)
    return Date.UTC(1899, 11, 30) + 1000 * Math.round(value * 86_400);
  return dateIn(String(value).replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, "$1-$2-$3"), "day");
}
