// The treatment's measures above those of its yardsticks.

import type { ScoreRow } from "../../kit/charts/score-table";
import { ScoreTable } from "../../kit/charts/score-table";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { results } from "../../state/engine/answers";
import { baselineName, isTreated, treatmentName } from "../../state/names";
import { Verdict } from "./verdict";

export function Scores() {
  if (!results.value) return null;
  const { treatment, baseline, tunedBaseline, best } = results.value;
  const isTuned = scene.value.decision.rule !== "manual";
  const rows: ScoreRow[] = [{ name: treatmentName.value, look: "treatment", outcome: treatment }];
  if (isTreated.value) rows.push({ name: baselineName.value, look: "baseline", outcome: baseline });
  if (!isTuned && tunedBaseline) rows.push({ name: t("scores.tuned"), outcome: tunedBaseline });
  if (best) rows.push({ name: t("legend.best"), look: "best", outcome: best });
  return (
    <div>
      <ScoreTable rows={rows} rules={[scene.value.decision.rule]} />
      <Verdict />
    </div>
  );
}
