import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type * as Comparing from "../types/comparing.js";
import type { Measure, Scene } from "../types/scenes.js";

function contestArguments(scene: Scene | undefined, contest: Comparing.Contest = {}): object {
  const parts = ["samplers", "models", "repeats", "folds"];
  const { samplers = [], models, ...options } = check.plain("contest", contest, parts);
  const checked = check.scene("scene", scene);
  return {
    scene: checked,
    samplers: check.list("samplers", samplers, (name, chain) =>
      check.list(name, chain, check.options),
    ),
    models: check.list("models", models ?? [checked.model], check.options),
    options: check.options("contest", options),
  };
}

/** The calls that set pipelines against each other. */
export function comparingCalls(call: Call) {
  /** What a tournament would run. The scene gives the data, the seed and the decision. */
  const planTournament = (scene?: Scene, contest?: Comparing.Contest): Comparing.TournamentPlan =>
    call("planTournament", contestArguments(scene, contest));

  /** One of the plan's `jobs`. They give the same numbers in any order, and on any engine. */
  const tournamentJob = (
    scene: Scene | undefined,
    contest: Comparing.Contest | undefined,
    job: number,
  ): Comparing.Trial[] =>
    call("tournamentJob", { ...contestArguments(scene, contest), job: check.whole("job", job) });

  return {
    /** Up to four pipelines on the scene's data. A part that one leaves out is the scene's. */
    compare(scene: Scene, pipelines: Comparing.Pipeline[]): Comparing.Comparison {
      const shared = check.plain("scene", scene);
      const sceneOf = (name: string, pipeline: unknown): object => {
        const { scores, ...own } = check.plain(name, pipeline, [
          "samplers",
          "model",
          "decision",
          "scores",
        ]);
        const data = scores === undefined ? scene.data : { ...scene.data, scores };
        return check.scene(name, { ...shared, ...own, data });
      };
      return call("compare", { scenes: check.list("pipelines", pipelines, sceneOf) });
    },

    planTournament,
    tournamentJob,

    /** The plan with all its trials. */
    tournament(
      scene?: Scene,
      contest?: Comparing.Contest,
    ): Comparing.TournamentPlan & { trials: Comparing.Trial[] } {
      const plan = planTournament(scene, contest);
      const jobs = Array.from({ length: plan.jobs }, (_, job) =>
        tournamentJob(scene, contest, job),
      );
      return { ...plan, trials: jobs.flat() };
    },

    /** Ranks the entries by a measure, from as many of the trials as there are. */
    standings(
      plan: Comparing.TournamentDesign,
      trials: Comparing.Trial[],
      measure: Measure = "averagePrecision",
    ): Comparing.Standings {
      const design = check.plain("plan", plan);
      const sizes = ["rows", "models", "repeats", "folds"].map((key) => [
        key,
        check.whole(`plan.${key}`, design[key]),
      ]);
      const asked = design.target ? check.plain("plan.target", design.target) : undefined;
      const target = asked && {
        measure: check.text("plan.target.measure", asked.measure),
        required: check.number("plan.target.required", asked.required),
      };
      const valuesOf = (name: string, trial: unknown): unknown[] => {
        const given = check.plain(name, trial);
        const { entry, split, measures, pooled = measures, threshold = Number.NaN, error } = given;
        const valueIn = (part: string, values: unknown, id: string = measure): number =>
          check.number(`${part}.${id}`, check.plain(part, values)[id] ?? Number.NaN);
        return [
          check.whole(`${name}.entry`, entry),
          check.whole(`${name}.split`, split),
          valueIn(`${name}.measures`, measures),
          valueIn(`${name}.pooled`, pooled),
          check.number(`${name}.threshold`, threshold),
          Boolean(error),
          valueIn(`${name}.pooled`, pooled, target?.measure),
        ];
      };
      return call("standings", {
        ...Object.fromEntries(sizes),
        minorityRows: check.whole("plan.minorityRows", design.minorityRows ?? 0) || undefined,
        target,
        measure: check.text("measure", measure),
        trials: check.list("trials", trials, valuesOf),
      });
    },
  };
}
