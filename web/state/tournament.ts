// A tournament in progress, or the last one.
import { batch, signal } from "@preact/signals";
import type { Experiment } from "../../formats/scene";
import type { Contest, Measure, Note, Standings, TournamentPlan, Trial } from "../../wasm/index";
import { chainName, t } from "../kit/text/text";
import { change, view } from "./document";
import { runJobs } from "./engine/jobs";

export interface Run {
  scene: Experiment;
  contest: Contest;
  plan?: TournamentPlan;
  trials: Trial[];
  jobsDone: number;
  isRunning: boolean;
  error?: Note;
}

/** A run, ranked by a measure. */
export interface Ranked {
  run: Run;
  plan: TournamentPlan;
  table: Standings;
  measure: Measure;
}

export const run = signal<Run | null>(null);

/** Redrawing for every job would slow the workers down. */
const REPORT_EVERY = 120;
const YARDSTICKS = ["plain", "weights", "tuned"];

let controller = new AbortController();

export const cancel = (): void => controller.abort();

export async function start(scene: Experiment, contest: Contest): Promise<void> {
  cancel();
  controller = new AbortController();
  const mine = controller;
  const state: Run = { scene, contest, trials: [], jobsDone: 0, isRunning: true };
  const byJob: Trial[][] = [];
  const report = (): void => {
    if (mine === controller) run.value = { ...state, trials: byJob.flat() };
  };
  const timer = setInterval(report, REPORT_EVERY);
  const finish = (): void => {
    clearInterval(timer);
    state.isRunning = false;
    report();
  };
  mine.signal.addEventListener("abort", finish);
  report();

  await runJobs(
    [{ name: "planTournament", args: [scene, contest] }],
    ({ value, error }) => Object.assign(state, { plan: value, error }),
    mine.signal,
  );
  await runJobs(
    Array.from({ length: state.plan?.jobs ?? 0 }, (_, job) => ({
      name: "tournamentJob" as const,
      args: [scene, contest, job],
    })),
    ({ value = [], error }, job) => {
      byJob[job] = value;
      state.error ??= error;
      state.jobsDone++;
    },
    mine.signal,
  );
  finish();
}

/** In the playground. The tournament's set-up stays, so that it runs the same again. */
export function openEntry({ scene }: Run, plan: TournamentPlan, entry: number): void {
  batch(() => {
    change({ ...scene, ...plan.entries[entry] });
    const { page, show, lesson, step, at, ...kept } = view.peek();
    view.value = kept;
  });
}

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
