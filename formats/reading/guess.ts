// What each column of a table is for.
import type { Column, Level } from "./column";
import { MOST_CLASSES, Refusal } from "./limits";
import type { Sheet } from "./sheet";

export type ColumnKind = "numbers" | "categories" | "text" | "id" | "sparse" | "ancestry" | "empty";

export interface ColumnFacts {
  name: string;
  kind: ColumnKind;
  /** Null unless it could be the class. */
  levels: Level[] | null;
  /** The class that is the minority, unless the user picks another. */
  rare: number;
  firstText: string;
  ambiguous: string;
}

export interface Choice {
  classColumn: number;
  /** A place in the class column's levels. */
  minority: number;
  features: number[];
  areScores: boolean;
}

const MOST_CATEGORIES = 20;
const ID_NAME = /^(id|index|idx|row|rowid|no\.?|nr\.?|#|unnamed.*|.*[ _.-](id|no\.?|number))$/i;
const CLASS_NAME =
  /(^|[ _.-])(class|classe|label|target|outcome|fraud|truth|true|actual|diagnosis)($|[ _.-])|^y$/i;
const SCORE_NAME = /(^|[ _.-])(scores?|prob|proba|probability|pred|prediction|logit)($|[\d _.-])/i;
const ANCESTRY = ["origin", "neighbor", "gap", "role"];

function isId({ values, size }: Column, name: string): boolean {
  // A footer or a gap must not turn an id into a feature.
  const all = values.subarray(0, size).filter(Number.isFinite);
  if (all.length < 3 || !all.every(Number.isInteger)) return false;
  if (ID_NAME.test(name) || /[a-z]I[dD]$/.test(name)) return new Set(all).size > all.length / 2;
  const counting = all.filter((value, row) => value === all[row - 1] + 1).length;
  return counting >= (name ? 0.9 : 0.5) * (all.length - 1) && new Set(all).size >= all.length - 1;
}

function kindOf(column: Column, name: string, names: string[]): ColumnKind {
  const { numbers, texts, size, levels } = column;
  if (numbers + texts === 0) return "empty";
  if (ANCESTRY.includes(name) && ANCESTRY.every((each) => names.includes(each))) return "ancestry";
  if (texts > numbers) return levels && levels.length <= MOST_CATEGORIES ? "categories" : "text";
  if (isId(column, name)) return "id";
  return 2 * numbers < size ? "sparse" : "numbers";
}

const isPositive = ({ key }: Level): boolean => ["1", "yes", "+", "positive", "pos"].includes(key);

/** The rarer of two. Of more, the rarest that is large enough to learn from. */
function rareLevel(levels: Level[]): number {
  const rarestFirst = levels.toSorted(
    (a, b) => a.count - b.count || +isPositive(b) - +isPositive(a),
  );
  const [rare] = [30, 4].flatMap((least) =>
    rarestFirst.slice(0, -1).filter(({ count }) => count >= least),
  );
  return levels.indexOf(rare ?? rarestFirst[0]);
}

export function factsOf({ names, columns }: Sheet): ColumnFacts[] {
  return columns.map((column, place) => {
    const levels = column.levels && column.levels.length >= 2 ? column.levels : null;
    const { firstText, ambiguous } = column;
    const name = names[place];
    return {
      name,
      kind: kindOf(column, name, names),
      levels,
      rare: levels ? rareLevel(levels) : 0,
      firstText,
      ambiguous,
    };
  });
}

export function guessChoice(facts: ColumnFacts[]): Choice {
  const last = facts.findLastIndex(({ kind }) => kind !== "empty" && kind !== "ancestry");
  const likeness = ({ name, kind, levels }: ColumnFacts, place: number): number => {
    if (!levels) return Number.NEGATIVE_INFINITY;
    const rows = levels.reduce((total, { count }) => total + count, 0);
    const areFew = levels.length ** 2 <= rows && levels.every(({ key }) => !key.includes("."));
    return (
      8 * Number(CLASS_NAME.test(name) && !SCORE_NAME.test(name)) +
      (place === last && areFew ? 4 : 0) +
      2 * Number(levels.length === 2) +
      Number(kind === "categories") +
      Number(areFew) -
      10 * Number(kind === "ancestry" || kind === "id")
    );
  };
  const likenesses = facts.map(likeness);
  const classColumn = likenesses.lastIndexOf(Math.max(...likenesses));
  const { levels, rare, name } = facts[classColumn];
  if (!levels) throw new Refusal("no-class", { limit: MOST_CLASSES });

  const features = [...facts.keys()].filter(
    (place) => place !== classColumn && facts[place].kind === "numbers",
  );
  const areScores =
    levels.length === 2 &&
    (features.length === 1 ||
      /true|truth|actual/i.test(name) ||
      features.every((place) => SCORE_NAME.test(facts[place].name)));
  // A high score speaks for the positive class, however common that is.
  const positive = areScores ? levels.findIndex(isPositive) : -1;
  return { classColumn, minority: positive < 0 ? rare : positive, features, areScores };
}
