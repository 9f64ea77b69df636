// Chooses who takes part in a tournament, and runs it.

import { catalog } from "virtual:catalog";
import { computed } from "@preact/signals";
import { readyChains, type Settings, sampler } from "../../../formats/scene";
import { rememberedModel } from "../../../formats/shelf";
import type { Contest } from "../../../wasm/index";
import { Checkbox, Slider } from "../../kit/controls/fields";
import { Notes } from "../../kit/notes";
import { formatNumber } from "../../kit/text/format";
import { chainName, t } from "../../kit/text/text";
import { scene, view } from "../../state/document";
import { asLastUsed } from "../../state/owners";
import { hasOwnScores } from "../../state/table";
import { isTournamentCurrent, running, startTournament, tournament } from "../../state/tournament";
import { entrants, learners, repeats } from "./keys";
import { Standings } from "./standings";

const idOf = (chain: Settings[]): string => chain.map(({ method }) => method).join(":");

const chainIds = computed(() =>
  (entrants.items.length > 0
    ? entrants.items
    : ["random-over", "smote", "borderline-smote", "random-under"]
  ).filter((id) => !id.includes("none")),
);
const modelIds = computed(() =>
  learners.items.length > 0 ? learners.items : ["logistic", "knn", "tree"],
);
const isFixed = computed(() => !scene.value.data?.shape);
const repeatCount = computed(() => Number(repeats.value || (isFixed.value ? 3 : 10)));

/** Each method runs as the user last had it, whether or not the scene is using it now. */
const contest = computed((): Contest => {
  const chainOf = (id: string): Settings[] =>
    readyChains.find((each) => idOf(each) === id) ?? id.split(":").map((each) => sampler(each));
  return {
    samplers: chainIds.value.map(chainOf).map(asLastUsed),
    models: modelIds.value.map((id) => rememberedModel(id, scene.value, view.value)),
    repeats: repeatCount.value,
  };
});

/** Whatever the order of their settings. */
function isSameContest(...both: Contest[]): boolean {
  const [first, second] = both.map(({ samplers = [], models = [], repeats: count }) =>
    JSON.stringify([
      count,
      [...samplers.flat(), ...models].map((each) => Object.entries(each).toSorted()),
      samplers.map(({ length }) => length),
    ]),
  );
  return first === second;
}

const toggled = (ids: string[], id: string): string[] =>
  ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id];

function Choices() {
  const { samplers } = scene.value;
  const chains = new Map(
    [...readyChains, samplers]
      .filter((chain) => chain.length > 0)
      .map((chain) => [idOf(chain), chain]),
  );
  return (
    <details>
      <summary>
        {t("tournament.choose", { samplers: chainIds.value.length, models: modelIds.value.length })}
      </summary>
      <fieldset class="choices">
        <legend>{t("step.resample")}</legend>
        {[...chains].map(([id, chain]) => (
          <Checkbox
            key={id}
            label={chainName(chain)}
            checked={chainIds.value.includes(id)}
            onChange={() => entrants.set(toggled(chainIds.value, id).join() || "none")}
          />
        ))}
      </fieldset>
      <fieldset class="choices">
        <legend>{t("step.model")}</legend>
        {catalog.models.map(({ id }) => (
          <Checkbox
            key={id}
            label={t(`model.${id}`)}
            checked={modelIds.value.includes(id)}
            onChange={() => learners.set(toggled(modelIds.value, id).join() || "majority")}
          />
        ))}
      </fieldset>
    </details>
  );
}

export function TournamentView() {
  if (hasOwnScores.value) return <p class="note">{t("note.no-model")}</p>;
  const now = tournament.value;
  const run = running.value?.id === now?.id ? running.value : undefined;
  const isStale = now && !(isTournamentCurrent.value && isSameContest(now.contest, contest.value));
  return (
    <div class="tournament">
      <Choices />
      <div class="tournament-bar">
        {scene.value.split?.by !== "time" && (
          <Slider
            name="repeats"
            label={t(isFixed.value ? "tournament.repeats.folds" : "tournament.repeats")}
            range={{ from: 2, to: 50, step: 1 }}
            value={repeatCount.value}
            text={formatNumber(repeatCount.value)}
            onChange={(value) => repeats.set(String(value), "repeats")}
          />
        )}
        <button
          type="button"
          class="primary"
          {...(!now && { "data-turns": 1, "data-first": true })}
          onClick={() => (run ? run.cancel() : startTournament(contest.value))}
        >
          {t(run ? "cancel" : "tournament.run")}
        </button>
        {run && (
          <progress aria-label={t("view.tournament")} max={now?.plan?.jobs} value={run.jobsDone} />
        )}
      </div>
      {isStale && <p class="note">{t("tournament.stale")}</p>}
      <Notes notes={[now?.error, ...(now?.plan?.notes ?? [])]} />
      {now?.plan && <Standings run={now} plan={now.plan} />}
    </div>
  );
}
