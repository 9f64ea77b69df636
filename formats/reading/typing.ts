// Whether a gathered column holds numbers, dates or labels, and its values as such.
import { countValues, type SheetColumn } from "../sheet";
import { labelKey } from "./cells";
import type { Column, Word } from "./column";
import { type DateOrder, dateIn, isDate } from "./dates";

type Typed = Omit<SheetColumn, "name">;

/** The rows of a column that are kept, and the number that a spreadsheet shows for each. */
export interface Kept {
  rows: Int32Array;
  shown: Int32Array;
}

const FEW_LEVELS = 12;
const WORDS_TRIED = 50;

/** A word that `read` cannot make a value of is missing, and is counted. */
function valuesOf(
  column: Column,
  { rows, shown }: Kept,
  read: (word: Word) => number,
  readNumber = (value: number): number => value,
): Pick<Typed, "values" | "unreadable"> {
  const known = column.words.map((word) => (word.isMissing ? Number.NaN : read(word)));
  const values = new Float64Array(rows.length);
  let unreadable: Typed["unreadable"];
  for (let place = 0; place < rows.length; place++) {
    const row = rows[place];
    const word = column.wordAt(row);
    values[place] = word ? known[column.codes[row] - 1] : readNumber(column.values[row]);
    if (!Number.isNaN(values[place]) || word?.isMissing) continue;
    const text = word?.text.slice(0, 100) ?? String(column.values[row]);
    unreadable ??= { count: 0, row: shown[place], text };
    unreadable.count++;
  }
  return { values, ...(unreadable && { unreadable }) };
}

/** Spellings of one label become one level, under the first. A declared level is taken to the letter. */
function labelsOf(column: Column, { rows }: Kept, words: Word[]): Typed {
  const levels: string[] = [];
  const levelOfKey = new Map<string, number>();
  const isYesOrNo = words.every(({ text }) => /^(yes|no)$/.test(labelKey(text)));
  const levelOf = (text: string, key: string): number => {
    if (!levelOfKey.has(key)) levelOfKey.set(key, levels.push(text) - 1);
    return levelOfKey.get(key) as number;
  };
  // A dash is a missing value, but beside a plus it is a label.
  const hasPlus = words.some(({ text }) => text === "+");
  const levelOfWord = ({ text, isMissing }: Word): number =>
    isMissing && !(hasPlus && text === "-")
      ? Number.NaN
      : levelOf(text, column.levels ? text : labelKey(text));
  const known: number[] = [];
  const values = new Float64Array(rows.length);
  rows.forEach((row, place) => {
    const [word, value] = [column.wordAt(row), column.values[row]];
    if (word) values[place] = known[column.codes[row]] ??= levelOfWord(word);
    else values[place] = levelOf(`${value}`, (isYesOrNo && ["no", "yes"][value]) || `${value}`);
  });
  return { kind: "categories", values, levels };
}

/** Undefined if the dates read as well either way, and differently. */
function orderOf(words: Word[]): DateOrder | undefined {
  let [lead, differ] = [0, false];
  for (const { text } of words) {
    if (/^\d{4}/.test(text)) continue;
    const [day, month] = [dateIn(text, "day"), dateIn(text, "month")];
    lead += Number(Number.isNaN(month)) - Number(Number.isNaN(day));
    // Nobody puts the month first between full stops.
    differ ||= Math.abs(day - month) > 0 && !/^\d+\./.test(text);
  }
  if (lead === 0 && differ) return undefined;
  return lead < 0 ? "month" : "day";
}

/** Whether numbers with some words among them are labels, as in 2, 3, 4 and 5more. */
function areLabels(values: Float64Array, words: Word[], texts: number, numbers: number): boolean {
  const few = countValues(values, FEW_LEVELS);
  if (!few) return texts > numbers && words.length > 3;
  const areBands = texts > words.length && words.some(({ text }) => /^(?!#).*\d/.test(text));
  const areAnswers = words.every(({ text }) => /^(yes|no|\+)$/.test(labelKey(text)));
  return few.size < 2 || areBands || areAnswers || 6 * texts > numbers;
}

export function typed(
  column: Column,
  kept: Kept,
  dateOrder: DateOrder,
): Typed & { isOrderOpen?: boolean } {
  const seen = new Set<Word>();
  let [texts, numbers] = [0, 0];
  for (const row of kept.rows) {
    const word = column.wordAt(row);
    if (!word) numbers++;
    else if (!word.isMissing) {
      texts++;
      seen.add(word);
    }
  }
  const words = [...seen];
  // A column may have a style of decimal to itself.
  const isForeign = column.agreeing === 0 && column.dissenting > 0 && !column.ambiguous;
  const asNumbers = (): Typed => ({
    kind: texts + numbers === 0 ? "empty" : "numbers",
    ...valuesOf(column, kept, ({ otherwise }) =>
      isForeign || Math.abs(otherwise) >= 1e15 ? otherwise : Number.NaN,
    ),
  });
  if (texts === 0 || (isForeign && 2 * column.dissenting > texts)) return asNumbers();

  const tried = words.slice(0, WORDS_TRIED);
  const dates = tried.filter(({ text }) => isDate(text)).length;
  if (!column.levels && texts > numbers && 2 * dates > tried.length) {
    const order = orderOf(words);
    const read = ({ text }: Word): number => dateIn(text, order ?? dateOrder);
    return {
      kind: "dates",
      isOrderOpen: !order,
      ...valuesOf(column, kept, read, () => Number.NaN),
    };
  }
  const isText =
    numbers === 0 ||
    areLabels(valuesOf(column, kept, () => Number.NaN).values, words, texts, numbers);
  return isText ? labelsOf(column, kept, words) : asNumbers();
}
