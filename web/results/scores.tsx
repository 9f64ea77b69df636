// The treatment's measures above those of its yardsticks.
import type { Measure, Outcome } from "../../wasm/index";
import { results } from "../engine/answers";
import { experiment } from "../scene/state";
import { hasOwnScores } from "../scene/table";
import { formatNumber } from "../text/format";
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

export function ScoreTable({ rows }: { rows: ScoreRow[] }) {
  const isForCost = experiment.value.decision.rule === "cost";
  const measures: Measure[] = isForCost ? MEASURES.with(-1, "cost") : MEASURES;
  const hasUndefined = rows.some(({ outcome }) => Number.isNaN(outcome.measures.precision));
  return (
    <div>
      <table class="scores">
        <thead>
          <tr>
            <td />
            {measures.map((id) => (
              <th key={id}>
                <Term id={id}>{t(`measure.${id}.short`)}</Term>
              </th>
            ))}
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
                  {formatNumber(outcome.measures[id], id === "cost" ? "plain" : 2)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hasUndefined && <small>{t("scores.undefined")}</small>}
    </div>
  );
}

export function Scores() {
  if (!results.value) return null;
  const { treatment, baseline, tunedBaseline, best } = results.value;
  const isTuned = experiment.value.decision.rule !== "manual";
  const rows: ScoreRow[] = [{ name: treatmentName.value, look: "treatment", outcome: treatment }];
  if (isTreated.value) rows.push({ name: baselineName.value, look: "baseline", outcome: baseline });
  if (isTreated.value || !isTuned) rows.push({ name: t("scores.tuned"), outcome: tunedBaseline });
  else if (!hasOwnScores.value) rows.push({ name: t("scores.untuned"), outcome: baseline });
  if (best) rows.push({ name: t("legend.best"), look: "best", outcome: best });
  return <ScoreTable rows={rows} />;
}
