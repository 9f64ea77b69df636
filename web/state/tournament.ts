// Runs a tournament, whose results go into the document as they come.

import { batch, computed, signal } from "@preact/signals";
import type { Tournament } from "../../formats/document";
import { newId } from "../../formats/document";
import { readLink, writeLink } from "../../formats/link";
import type { Scene } from "../../formats/scene";
import { opening } from "../../formats/scene";
import { patched } from "../../formats/view";
import type { Contest, TournamentPlan, Trial } from "../../wasm/index";
import { active, scene } from "./document";
import { runJobs } from "./engine/jobs";
import { replaceDocument } from "./opening";
import { revised } from "./revision";

/** Redrawing for every job would slow the workers down. */
const REPORT_EVERY = 120;

export const tournament = computed(() => active.value.present.tournament);
export const running = signal<{ id: string; jobsDone: number; cancel(): void } | undefined>(
  undefined,
);

/** The entries bring their own samplers and models. */
export const groundsOf = (of: Scene): string =>
  writeLink({ ...of, samplers: [], model: opening.model });

/** Whether the results are those of the data and the decision on show. */
export const isTournamentCurrent = computed(
  () => tournament.value?.link === groundsOf(scene.value),
);

export async function startTournament(contest: Contest): Promise<void> {
  running.peek()?.cancel();
  const [history, asked, controller] = [active.peek(), scene.peek(), new AbortController()];
  const run: Tournament = { id: newId(), link: groundsOf(asked), contest, trials: [] };
  const byJob: Trial[][] = [];
  let jobsDone = 0;
  const isOver = (): boolean => controller.signal.aborted;
  const report = (): void =>
    batch(() => {
      const latest = { ...run, trials: byJob.flat() };
      history.rewrite((each) =>
        each.tournament?.id === run.id ? { ...each, tournament: latest } : each,
      );
      running.value = isOver() ? undefined : { id: run.id, jobsDone, cancel: finish };
    });
  const finish = (): void => {
    if (isOver()) return;
    controller.abort();
    clearInterval(timer);
    report();
  };
  const timer = setInterval(
    () => (history.present.tournament?.id === run.id ? report() : finish()),
    REPORT_EVERY,
  );
  history.commit({ ...history.present, tournament: { ...run } });
  report();

  await runJobs(
    [{ name: "planTournament", args: [asked, contest] }],
    ({ value, error }) => Object.assign(run, { plan: value, error }),
    controller.signal,
  );
  await runJobs(
    Array.from({ length: run.plan?.jobs ?? 0 }, (_, job) => ({
      name: "tournamentJob" as const,
      args: [asked, contest, job],
    })),
    ({ value = [], error }, job) => {
      byJob[job] = value;
      run.error ??= error;
      jobsDone++;
    },
    controller.signal,
  );
  finish();
}

/** In the playground. The tournament and its set-up stay. */
export function openEntry({ link }: Tournament, plan: TournamentPlan, entry: number): void {
  const { present: now } = active.peek();
  const ran = readLink(link, now.table && (now.scene.data ?? undefined)).scene;
  const next = revised(now, { split: undefined, ...ran, ...plan.entries[entry] });
  replaceDocument({ ...next, view: patched(next.view, { page: "", show: "", at: "" }) });
}
