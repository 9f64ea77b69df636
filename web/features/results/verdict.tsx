// What the table of scores comes to, in a sentence.

import type { Measure, Outcome, Results } from "../../../wasm/index";
import { measureText } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { results } from "../../state/engine/answers";
import { baselineName, isTreated, treatmentName } from "../../state/names";
import { hasOwnScores } from "../../state/table";

/** The measure that each rule is out to raise, or to lower. */
const AIMS: Record<string, Measure> = {
  manual: "f1",
  f1: "f1",
  "f-beta": "fBeta",
  cost: "cost",
  youden: "balancedAccuracy",
  precision: "recall",
  recall: "precision",
};

/** A smaller gap, or share of a cost, is not worth a winner. */
const LEAST_GAP = 0.025;

type Rival = [name: string, outcome: Outcome];

function rivalsOf({ treatment, baseline, tunedBaseline }: Results, rule: string): Rival[] {
  const own: Rival = [
    isTreated.value ? treatmentName.value : t("verdict.fixed", { threshold: treatment.threshold }),
    treatment,
  ];
  if (hasOwnScores.value && isTreated.value) return [own, [baselineName.value, baseline]];
  if (rule === "manual") return tunedBaseline ? [own, [t("verdict.tuned"), tunedBaseline]] : [];
  return isTreated.value ? [own, [t("verdict.plain"), baseline]] : [];
}

export function Verdict() {
  if (!results.value) return null;
  const rule = String(results.args?.[0]?.decision?.rule);
  const measure = AIMS[rule];
  const sign = measure === "cost" ? -1 : 1;
  const merit = ([, outcome]: Rival): number => sign * outcome.measures[measure];
  const rivals = rivalsOf(results.value, rule).toSorted((a, b) => merit(b) - merit(a));
  // One that misses a required precision or recall is no fair rival, and the table says so.
  const isFair = ([, { target, measures }]: Rival): boolean =>
    Number.isFinite(measures[measure]) && (!target || target.reached >= target.required - 0.05);
  if (rivals.length === 0 || !rivals.every(isFair)) return <p class="verdict" />;
  const [first, second] = rivals;
  const isLevel =
    merit(first) - merit(second) <= LEAST_GAP * (measure === "cost" ? -merit(second) : 1);
  const [a, b] = rivals.map(([, { measures }]) => measureText(measure, measures[measure], 2));
  const values = { measure: t(`measure.${measure}`), first: first[0], second: second[0], a, b };
  return <p class="verdict">{rich(isLevel ? "verdict.level" : "verdict.ahead", values)}</p>;
}
