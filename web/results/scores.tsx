// The treatment's measures above those of its yardsticks.
import { extent } from "d3-array";
import type { Measure, Outcome } from "../../wasm/index";
import { results } from "../engine/answers";
import { experiment } from "../scene/state";
import { formatNumber, measureText } from "../text/format";
import { t } from "../text/text";
import { LineSwatch } from "../ui/swatch";
import { Term } from "../ui/term";
import { baselineName, isTreated, treatmentName } from "./names";

const MEASURES: Measure[] = ["rocAuc", "averagePrecision", "precision", "recall", "f1"];

export interface ScoreRow {
  name: string;
  /** The class of its line, if it has one. */
  look?: string;
  outcome: Outcome;
}

const casesOf = ({ confusion: { tp, fp, fn, tn } }: Outcome): number => tp + fp + fn + tn;

/** What the numbers alone do not say. */
function remarksOn(rows: ScoreRow[]): string[] {
  const missed = rows.flatMap(({ name, outcome: { target } }) => {
    if (!target || target.met) return [];
    const { measure, required, reached } = target;
    // In enough digits to differ.
    const gap = Math.min(Math.ceil(-Math.log10(required - reached)), 6);
    const got = formatNumber(reached, Math.max(2, gap || 0));
    return t("scores.missed", { name, measure: t(`measure.${measure}`), required, got });
  });
  const [first] = rows;
  const [low, high] = extent(first.outcome.thresholds);
  const differs = rows.some(({ outcome }) => new Set(outcome.thresholds).size > 1);
  return [
    ...missed,
    ...(differs
      ? [t(low === high ? "scores.median" : "scores.range", { name: first.name, low, high })]
      : []),
    ...(rows.some(({ outcome }) => Number.isNaN(outcome.measures.precision))
      ? [t("scores.undefined")]
      : []),
  ];
}

export function ScoreTable({ rows, costPerCase }: { rows: ScoreRow[]; costPerCase?: boolean }) {
  const isForCost = experiment.value.decision.rule === "cost";
  const measures: Measure[] = isForCost ? MEASURES.with(-1, "cost") : MEASURES;
  const textOf = (id: Measure, outcome: Outcome): string =>
    measureText(
      id,
      outcome.measures[id] / (id === "cost" && costPerCase ? casesOf(outcome) : 1),
      2,
    );
  return (
    <div>
      <table class="scores">
        <thead>
          <tr>
            <td />
            {measures.map((id) => (
              <th key={id}>
                <Term id={id}>
                  {t(id === "cost" && costPerCase ? "scores.costPerCase" : `measure.${id}.short`)}
                </Term>
              </th>
            ))}
            <th>
              <Term id="threshold">{t("parameter.threshold")}</Term>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, look, outcome }, place) => (
            <tr key={place}>
              <th scope="row">
                <span>
                  {look ? <LineSwatch kind={look} /> : <i class="swatch" />} {name}
                </span>
              </th>
              {measures.map((id) => (
                <td key={id} class={Number.isNaN(outcome.measures[id]) ? "undefined" : undefined}>
                  {textOf(id, outcome)}
                </td>
              ))}
              <td class="threshold">{formatNumber(outcome.threshold, "threshold")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{remarksOn(rows).join(" ")}</small>
    </div>
  );
}

export function Scores() {
  if (!results.value) return null;
  const { treatment, baseline, tunedBaseline, best } = results.value;
  const isTuned = experiment.value.decision.rule !== "manual";
  const rows: ScoreRow[] = [{ name: treatmentName.value, look: "treatment", outcome: treatment }];
  if (isTreated.value) rows.push({ name: baselineName.value, look: "baseline", outcome: baseline });
  if (!isTuned && tunedBaseline) rows.push({ name: t("scores.tuned"), outcome: tunedBaseline });
  if (best) rows.push({ name: t("legend.best"), look: "best", outcome: best });
  return <ScoreTable rows={rows} />;
}
