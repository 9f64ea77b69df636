import type { Tournament } from "../../../formats/document";
import type { Measure, Standings, TournamentPlan } from "../../../wasm/index";

/** A tournament, ranked by a measure. */
export interface Ranked {
  run: Tournament;
  plan: TournamentPlan;
  table: Standings;
  measure: Measure;
}
