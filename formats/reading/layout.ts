// Where in a file its table begins.
import { infinityIn, isMissing, isNumber, labelKey, tidy } from "./cells";
import { isDate } from "./dates";
import { checkShape, Refusal } from "./limits";
import { commonWidth, type Row } from "./source";

export interface Layout {
  width: number;
  /** The rows before the data, the header among them. */
  start: number;
  /** Undefined where the columns have no names. */
  header?: Row;
}

/** How a row compares with the others, in the columns that are well filled. */
interface Likeness {
  filled: number;
  numbers: number;
  /** Words that their columns repeat. */
  labels: number;
  /** Words that stand alone, in columns of numbers or of labels. */
  strangers: number;
}

const MOST_TITLE_ROWS = 40;

const isValue = (cell: string): boolean =>
  isNumber(cell) || !Number.isNaN(infinityIn(cell)) || isDate(tidy(cell));
const filledIn = (row: Row): number => row.filter((cell) => cell.trim()).length;

/** Tells what a cell is to a column with these cells. */
function judgeOf(cells: string[]): (cell: string) => keyof Likeness | undefined {
  const given = cells.filter((cell) => !isMissing(cell));
  const counts = new Map<string, number>();
  for (const key of given.filter((cell) => !isValue(cell)).map(labelKey))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const isFreeText = 2 * [...counts.values()].filter((count) => count === 1).length > given.length;
  return (cell) => {
    if (isMissing(cell)) return undefined;
    if (isValue(cell)) return "numbers";
    if ((counts.get(labelKey(cell)) ?? 0) > 1) return "labels";
    return isFreeText ? undefined : "strangers";
  };
}

/** Names that are mostly numbers: 0, 1, 2, or rising years or wavelengths beside a word. */
function hasNumbersForNames(row: Row, { strangers }: Likeness): boolean {
  const numbers = row.filter(isNumber).map(Number);
  const steps = numbers.slice(1).map((value, place) => value - numbers[place]);
  const isCounting = steps.length > 0 && steps.every((step) => step === 1);
  const isRising = steps.length > 3 && steps.every((step) => step > 0);
  if (strangers > 0) return isCounting || isRising;
  return isCounting && numbers[0] === 0 && numbers.length === filledIn(row) && numbers.length > 2;
}

/** `hasHeader` overrules the guess. */
export function layoutOf(sample: Row[], hasHeader?: boolean): Layout {
  const width = commonWidth(sample);
  checkShape(0, width);
  if (sample.length < 2) throw new Refusal("one-row");
  if (width < 2) throw new Refusal("one-column");
  // A header that comes again must not pass for a row of labels.
  const distinct = [...new Map(sample.map((row) => [row.join("\0"), row])).values()];
  const judges = Array.from({ length: width }, (_, column) => {
    const cells = distinct.map((row) => row[column] ?? "");
    // Margins and notes beside the table say nothing of its rows.
    return 4 * filledIn(cells) > cells.length ? [{ column, judge: judgeOf(cells) }] : [];
  }).flat();
  const top = sample.slice(0, MOST_TITLE_ROWS + 1);
  const likenesses = top.map((row) => {
    const likeness: Likeness = { filled: 0, numbers: 0, labels: 0, strangers: 0 };
    for (const { column, judge } of judges) {
      const kind = judge(row[column] ?? "");
      if (kind) likeness[kind]++;
      if (row[column]?.trim()) likeness.filled++;
    }
    return likeness;
  });

  const isDatum = ({ numbers, labels, strangers }: Likeness): boolean =>
    numbers + 1.5 * labels > strangers;
  const isData = (place: number): boolean =>
    isDatum(likenesses[place]) && 2 * likenesses[place].filled > judges.length;
  // A title may hold numbers, but no header follows a second row of data.
  const steady = top.findIndex(
    (_, place) => isData(place) && isData(Math.min(place + 1, top.length - 1)),
  );
  const above = [...Array(steady < 0 ? 1 : steady).keys()];
  const names = above.filter((place) => {
    const { filled } = likenesses[place];
    return (
      !isDatum(likenesses[place]) && 2 * filled >= judges.length && top[place].length >= width - 1
    );
  });
  // A title or a row of units says fewer different things than the names do.
  const variety = (each: number): number =>
    new Set(top[each].filter((cell) => !isMissing(cell))).size;
  const most = Math.max(...names.map(variety));
  const place = names.findLast((each) => variety(each) === most);

  if (place !== undefined) {
    if (hasHeader === false) return { width, start: place };
    const header = top[place];
    // R leaves the column of row names without a heading.
    const isShort = header.length < width && sample.some((row) => row[width - 1]?.trim());
    const below = likenesses[place + 1];
    const hasUnits = names.includes(place + 1) && below.numbers + below.labels === 0;
    return { width, start: place + (hasUnits ? 2 : 1), header: isShort ? ["", ...header] : header };
  }
  const start = Math.max(
    0,
    likenesses.findIndex((likeness, each) => isData(each) || likeness.labels > 0),
  );
  const isNamed = hasHeader ?? hasNumbersForNames(top[start], likenesses[start]);
  return isNamed ? { width, start: start + 1, header: top[start] } : { width, start };
}
