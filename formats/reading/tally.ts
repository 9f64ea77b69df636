// What a choice of columns keeps, and what it costs.
import type { Note } from "../../wasm/index";
import type { RowCount, Sheet } from "../sheet";
import { type Choice, sieveOf } from "../table";

export interface Loss extends RowCount {
  why: "unlabelled" | "unscored";
  minority: number;
}

export interface Tally {
  rows: number;
  minority: number;
  losses: Loss[];
  /** The missing values among the features of the rows that are kept. */
  gaps: number;
  /** Why no table can be made of this choice. */
  problem?: Note;
}

function problemOf({ features, areScores }: Choice, { rows, minority }: Tally): Note | undefined {
  if (features.length === 0) return { code: "no-columns", message: "No column is left to use." };
  const [least, majority] = [areScores ? 2 : 4, rows - minority];
  if (Math.min(minority, majority) >= least) return undefined;
  const message = `Each class needs at least ${least} rows.`;
  return { code: "few-rows", message, least, minority, majority };
}

export function tallyOf(sheet: Sheet, choice: Choice): Tally {
  const tally: Tally = { rows: 0, minority: 0, losses: [], gaps: 0 };
  const labels = sheet.columns[choice.classColumn].values;
  const features = choice.areScores
    ? []
    : choice.features.map((each) => sheet.columns[each].values);
  const lackOf = sieveOf(sheet, choice);
  for (let row = 0; row < labels.length; row++) {
    const [why, isMinority] = [lackOf(row), Number(labels[row] === choice.minority)];
    if (why) {
      if (!tally.losses.some((loss) => loss.why === why))
        tally.losses.push({ why, count: 0, minority: 0, row: sheet.shownRows[row] });
      const loss = tally.losses.find((each) => each.why === why) as Loss;
      loss.count++;
      loss.minority += isMinority;
      continue;
    }
    tally.rows++;
    tally.minority += isMinority;
    for (const values of features) if (!Number.isFinite(values[row])) tally.gaps++;
  }
  return { ...tally, problem: problemOf(choice, tally) };
}
