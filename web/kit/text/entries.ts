// The names of a tournament's entries.

import type { TournamentPlan } from "../../../wasm/index";
import { chainName, t } from "./text";

const YARDSTICKS = ["plain", "weights", "tuned"];

/** Under a tuned rule, the tuned threshold is no treatment over again. */
export const isShown = ({ models, entries }: TournamentPlan, entry: number): boolean =>
  YARDSTICKS[Math.floor(entry / models)] !== "tuned" || entries[0].decision.rule === "manual";

export function treatmentOf({ models, entries }: TournamentPlan, entry: number): string {
  const yardstick = YARDSTICKS[Math.floor(entry / models)];
  return yardstick ? t(`tournament.${yardstick}`) : chainName(entries[entry].samplers);
}

export const modelOf = ({ entries }: TournamentPlan, entry: number): string =>
  t(`model.${entries[entry].model.model}`);

export const entryName = (plan: TournamentPlan, entry: number): string =>
  plan.models > 1
    ? `${treatmentOf(plan, entry)} · ${modelOf(plan, entry)}`
    : treatmentOf(plan, entry);
