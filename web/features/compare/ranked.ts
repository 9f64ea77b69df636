import type { Tournament } from "../../../formats/document";
import { readLink } from "../../../formats/link";
import type { Measure, Standings, TournamentPlan } from "../../../wasm/index";
import { dataText, ruleText } from "../../kit/controls/describe";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { ownTable } from "../../state/table";

/** A tournament, ranked by a measure. */
export interface Ranked {
  run: Tournament;
  plan: TournamentPlan;
  table: Standings;
  measure: Measure;
}

/** What it ran on, which the scene may have left since. */
export function captionOf({ run, plan }: Ranked): string {
  const ran = readLink(run.link, ownTable.value && (scene.value.data ?? undefined)).scene;
  const splits = t("tournament.splits", { count: plan.repeats * plan.folds });
  return [dataText(ran, ownTable.value), ruleText(plan.entries[0].decision), splits].join(" · ");
}
