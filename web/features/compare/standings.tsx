// A tournament's result: a verdict, a heat map and a ranked interval plot.

import { catalog } from "virtual:catalog";
import { computed } from "@preact/signals";
import type { Measure } from "../../../wasm/index";
import { ruleText } from "../../kit/controls/describe";
import { Select } from "../../kit/controls/fields";
import { noteTexts } from "../../kit/notes";
import { entryName, isShown } from "../../kit/text/entries";
import { rich, t, type Values } from "../../kit/text/text";
import { query } from "../../state/engine/query";
import { running, tournament } from "../../state/tournament";
import { HeatMap } from "./heat-map";
import { Intervals } from "./intervals";
import { measure } from "./keys";
import type { Ranked } from "./ranked";

const chosenMeasure = computed(() => (measure.value || "averagePrecision") as Measure);

const standings = query("standings", () => {
  const { plan, trials = [] } = tournament.value ?? {};
  const id = chosenMeasure.value;
  if (!plan) return null;
  const { rows, models, repeats, folds, minorityRows, target } = plan;
  const required = target?.measure ?? id;
  const trimmed = trials.map(({ notes: _, measures, pooled, ...trial }) => ({
    ...trial,
    measures: { [id]: measures[id] },
    pooled: { [id]: pooled?.[id], [required]: pooled?.[required] },
  }));
  return [{ rows, models, repeats, folds, minorityRows, target }, trimmed, id];
});

function verdictOf({ run, plan, table }: Ranked): [string, Values] {
  const isRunning = running.value?.id === run.id;
  const splits = { done: table.splitsDone, of: plan.repeats * plan.folds };
  if (!table.complete) return [isRunning ? "tournament.running" : "tournament.incomplete", splits];
  if (table.ranked.length === 0) return ["tournament.nothing", {}];
  const name = entryName(plan, table.contenders[0] ?? table.ranked[0]);
  const count = table.contenders.length - 1;
  if (table.winner !== null) return ["tournament.winner", { name }];
  return [count > 0 ? "tournament.tie" : "tournament.alone", { name, count }];
}

/** What each entry's first repeat had to say. */
function EntryNotes({ run: { trials }, plan }: Ranked) {
  const lines = trials
    .filter(({ entry, split }) => split === 0 && isShown(plan, entry))
    .flatMap(({ entry, notes = [] }) =>
      noteTexts(notes).map((text) => `${entryName(plan, entry)} — ${text}`),
    );
  return lines.length === 0 ? null : (
    <details>
      <summary>{t("tournament.notes", { count: lines.length })}</summary>
      {lines.map((line) => (
        <p key={line} class="note">
          {line}
        </p>
      ))}
    </details>
  );
}

export function Standings({ run: now, plan }: Pick<Ranked, "run" | "plan">) {
  const table = standings.value;
  if (table?.entries.length !== plan.entries.length) return null;
  const props = { run: now, plan, table, measure: standings.args?.[2] ?? chosenMeasure.value };
  const { decision } = plan.entries[0];
  return (
    <>
      <div class="tournament-bar">
        <Select
          name="measure"
          label={t("tournament.measure")}
          options={catalog.measures.map(({ id }) => [id, t(`measure.${id}`)])}
          value={chosenMeasure.value}
          onChange={measure.set}
        />
        <p class="sentence" role="status">
          {rich(...verdictOf(props))}
        </p>
      </div>
      <HeatMap {...props} />
      <small>
        {t(decision.rule === "manual" ? "tournament.rule.manual" : "tournament.rule", {
          rule: ruleText(decision),
          threshold: decision.threshold,
        })}{" "}
        {t("tournament.key")}
      </small>
      <EntryNotes {...props} />
      {table.ranked.length > 0 && <Intervals {...props} summary={t(...verdictOf(props))} />}
    </>
  );
}
