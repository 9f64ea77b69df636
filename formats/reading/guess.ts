// What each column of a sheet is likely to be for.
import { cellOf, countValues, type Sheet, type SheetColumn } from "../sheet";
import { type Choice, isMarkOrBlank } from "../table";
import { labelKey } from "./cells";
import { MOST_CLASSES, Refusal } from "./limits";

export interface ClassValue {
  value: number;
  /** As the file first spells it. */
  name: string;
  count: number;
}

const CLASS_NAME =
  /(^|[ _.-])(class|classe|label|target|outcome|fraud|truth|true|actual|diagnosis)($|[ _.-])|^(y|类别|标签|클래스|레이블)$/i;
const EVENT_NAME =
  /(^|[ _.-])(default|churn|relapse|stroke|surviv|died|death|fail|anomal|attrition)/i;
const TRAIT_NAME = /^(sex|gender|sexo|g[êe]nero|性别|성별|fold|split|part)$/i;
const TRUTH_NAME = /^((y|ground)[ _.-]?)?(true|truth|actual)([ _.-]?(y|label|class))?$/i;
const SCORE_NAME =
  /(^|[ _.-])(scores?|probs?|proba|probability|pred|predicted|prediction|logit|p[ _.-]?val(ue)?)($|[\d _.-])/i;
/** What stands beside scores, and is none. */
const BOOKKEEPING_NAME = /^(fold|weight|row|repeat)$/i;

const isPositive = ({ name }: ClassValue): boolean =>
  ["1", "yes", "sim", "+", "positive", "pos"].includes(labelKey(name));

/** The values of a column that could be the class, else null. A mark against blanks is one value. */
export function classesOf(column: SheetColumn): ClassValue[] | null {
  const counts = column.kind === "dates" ? null : countValues(column.values, MOST_CLASSES);
  if (!counts || (counts.size < 2 && !isMarkOrBlank(column))) return null;
  return [...counts].map(([value, count]) => ({ value, count, name: `${cellOf(column, value)}` }));
}

/** The rarer of two. Of more, the rarest that is large enough to learn from. */
export function rareOf(classes: ClassValue[]): ClassValue {
  const rarestFirst = classes.toSorted(
    (a, b) => a.count - b.count || +isPositive(b) - +isPositive(a),
  );
  const [rare] = [30, 4].flatMap((least) =>
    rarestFirst.slice(0, -1).filter(({ count }) => count >= least),
  );
  return rare ?? rarestFirst[0];
}

const isUsable = ({ kind }: SheetColumn): boolean => kind === "numbers" || kind === "categories";

function likenessToClass(column: SheetColumn, isLast: boolean): number {
  const { name, kind, values } = column;
  const classes = classesOf(column);
  if (!classes) return Number.NEGATIVE_INFINITY;
  const rare = rareOf(classes);
  const isBinary = classes.length <= 2;
  const isEven = isBinary && rare.count > 0.45 * values.length;
  const areFew =
    classes.length ** 2 <= values.length && classes.every(({ value }) => Number.isInteger(value));
  const signs: [boolean, number][] = [
    [CLASS_NAME.test(name) && !SCORE_NAME.test(name), areFew ? 14 : 3],
    [EVENT_NAME.test(name) && isBinary, 4],
    [TRAIT_NAME.test(name) || SCORE_NAME.test(name), -7],
    [isLast && areFew, isEven && name ? 1.5 : 6],
    [isBinary, 2],
    [isBinary && name !== "" && classes.some(isPositive), 2],
    [kind === "categories", 1],
    [areFew, 1],
    [rare.count < 2 && isBinary, -6],
    [!isUsable(column), -20],
  ];
  return signs.reduce((total, [holds, weight]) => total + (holds ? weight : 0), 0);
}

/** The likeliest probabilities of the minority come first, and hard predictions last. */
export function scoresInOrder({ columns }: Sheet, choice: Choice): number[] {
  const classes = classesOf(columns[choice.classColumn]) ?? [];
  const likeness = (place: number): number => {
    const { name, values } = columns[place];
    const words = [
      labelKey(name),
      ...labelKey(name)
        .split(/[^\p{L}\d]+/u)
        .map(labelKey),
    ];
    const named = classes.find((each) => words.includes(labelKey(each.name)));
    return (
      8 * Number(countValues(values, 2) === null) +
      (named ? (named.value === choice.minority ? 4 : -4) : 0) +
      2 * Number(!values.some((value) => value < 0 || value > 1)) +
      Number(/prob/i.test(name))
    );
  };
  const numbers = choice.features.filter((place) => !columns[place].levels);
  const likenesses = new Map(numbers.map((place) => [place, likeness(place)]));
  return numbers.toSorted((a, b) => Number(likenesses.get(b)) - Number(likenesses.get(a)) || a - b);
}

/** The columns of scores, if that is what the sheet holds beside its labels. */
function scoresAmong(columns: SheetColumn[], features: number[], labels: SheetColumn): number[] {
  const classNames = (classesOf(labels) ?? []).map(({ name }) => labelKey(name));
  const candidates = features.filter((place) => !BOOKKEEPING_NAME.test(columns[place].name));
  const numbers = candidates.filter((place) => !columns[place].levels);
  const isNamedSo = (place: number): boolean =>
    SCORE_NAME.test(columns[place].name) || classNames.includes(labelKey(columns[place].name));
  const areScores =
    features.length === 1 || TRUTH_NAME.test(labels.name) || candidates.every(isNamedSo);
  return classNames.length <= 2 && areScores ? numbers : [];
}

/** Of the ids that repeat, the one with the fewest values, which holds the others' groups together too. */
function groupAmong(columns: SheetColumn[]): number | undefined {
  const repeating = columns.flatMap(({ kind, values }, place) => {
    if (kind !== "id") return [];
    const ids = values.filter(Number.isFinite);
    const distinct = new Set(ids).size;
    return distinct < ids.length ? [{ place, distinct }] : [];
  });
  return repeating.toSorted((a, b) => a.distinct - b.distinct)[0]?.place;
}

function guessClass(columns: SheetColumn[]): number {
  const last = columns.findLastIndex(isUsable);
  const likenesses = columns.map((column, place) => likenessToClass(column, place === last));
  return likenesses.lastIndexOf(Math.max(...likenesses));
}

/** The class column and the minority's value are guessed too, unless they are given. */
export function guessChoice(
  sheet: Sheet,
  classColumn = guessClass(sheet.columns),
  minority?: number,
): Choice {
  const { columns } = sheet;
  const classes = classesOf(columns[classColumn]);
  if (!classes) throw new Refusal("no-class", { limit: MOST_CLASSES });
  const features = [...columns.keys()].filter(
    (place) => place !== classColumn && isUsable(columns[place]),
  );
  const scores = scoresAmong(columns, features, columns[classColumn]);
  const areScores = scores.length > 0;
  // A high score speaks for the positive class, however common that is.
  const likeliest = (areScores && classes.find(isPositive)) || rareOf(classes);
  const choice = { classColumn, minority: minority ?? likeliest.value, features, areScores };
  if (areScores)
    return { ...choice, features: scoresInOrder(sheet, { ...choice, features: scores }) };
  const time = columns.findIndex(({ kind }) => kind === "dates");
  return { ...choice, group: groupAmong(columns), time: time < 0 ? undefined : time };
}
