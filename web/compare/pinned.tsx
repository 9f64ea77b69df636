// Up to four pipelines on the same data, with their curves overlaid.
import { computed, signal } from "@preact/signals";
import { range } from "d3-array";
import type { Pipeline } from "../../wasm/index";
import { Checkbox } from "../controls/fields";
import { labelOf, valueText } from "../controls/parameter";
import { query } from "../engine/query";
import { CurvePair } from "../results/curve-chart";
import { seriesOf } from "../results/curves";
import { ScoreTable } from "../results/scores";
import { readLink, writeLink } from "../scene/link";
import { decision, type Experiment, model, type Settings, sampler } from "../scene/scene";
import { change, experiment } from "../scene/state";
import { hasOwnScores, ownTable } from "../scene/table";
import { chainName, noteText, rich, t } from "../text/text";
import { IconButton } from "../ui/icon";
import { LineSwatch } from "../ui/swatch";
import { pinAsLink, pins } from "./keys";

type Pinnable = Pick<Experiment, "samplers" | "model" | "decision">;

interface Rival {
  name: string;
  look: string;
  pipeline: Pipeline;
}

/** The data, the costs and the prevalence are shared. */
const isPinnedKey = (key: string): boolean =>
  key.includes(".") ||
  ["sampler", "model", "rule", "threshold", "minPrecision", "minRecall"].includes(key);

function pinText(scene: Experiment): string {
  const pairs = [...new URLSearchParams(writeLink({ ...scene, view: {} }))];
  return pairs.flatMap(([key, value]) => (isPinnedKey(key) ? `${key}:${value}` : [])).join(";");
}

function pipelineOf(text: string): Pinnable {
  const pinned = readLink(pinAsLink(text)).scene;
  const rule = Object.entries(pinned.decision).filter(([key]) => isPinnedKey(key));
  const shared = { ...experiment.value.decision, ...Object.fromEntries(rule) };
  return { samplers: pinned.samplers, model: pinned.model, decision: decision(shared) };
}

/** Names the settings that are not at their defaults, so that near twins can be told apart. */
function nameOf({ samplers, model: own, decision: { rule, threshold } }: Pinnable): string {
  const unusual = (id: string, settings: Settings, usual: Settings): string[] =>
    Object.keys(settings)
      .filter((name) => settings[name] !== usual[name])
      .map((name) => `${labelOf(id, name)} ${valueText(id, name, settings[name])}`);
  const details = [
    ...samplers.flatMap((each) => unusual(String(each.method), each, sampler(each.method))),
    ...unusual(String(own.model), own, model(own.model)),
    ...(rule === "manual" ? unusual("", { threshold }, decision()) : [t(`parameter.rule.${rule}`)]),
  ];
  return `${chainName(samplers)} · ${t(`model.${own.model}`)}${details.length > 0 ? ` (${details.join(", ")})` : ""}`;
}

const chosenColumns = signal<number[] | null>(null);
const scoreColumns = computed(() => {
  const all = range(ownTable.value?.columns.length ?? 0);
  const chosen = chosenColumns.value?.filter((column) => column < all.length);
  return chosen?.length ? chosen : all.slice(0, pins.length);
});

const isPinned = computed(() =>
  pins.some(
    ({ value }) =>
      value && pinText({ ...experiment.value, ...pipelineOf(value) }) === pinText(experiment.value),
  ),
);
const freePin = computed(() => pins.findIndex(({ value }) => !value));

const rivals = computed((): Rival[] => {
  if (hasOwnScores.value) {
    const names = ownTable.value?.columns ?? [];
    return scoreColumns.value.map((scores, place) => ({
      name: names[scores],
      look: `pin${place}`,
      pipeline: { scores },
    }));
  }
  // The scene's own pipeline stands in the first free place, so that it can be tried before it is pinned.
  return pins.flatMap(({ value }, place) => {
    const isCurrent = place === freePin.value && !isPinned.value;
    if (!value && !isCurrent) return [];
    const pipeline = pipelineOf(value || pinText(experiment.value));
    return { name: nameOf(pipeline), look: `pin${place}`, pipeline };
  });
});

const comparison = query("compare", () => [
  experiment.value,
  rivals.value.map(({ pipeline }) => pipeline),
]);

function Columns() {
  const chosen = scoreColumns.value;
  const toggle = (column: number, isOn: boolean): void => {
    chosenColumns.value = isOn
      ? [...chosen, column].slice(-pins.length)
      : chosen.filter((each) => each !== column);
  };
  return (
    <div class="choices">
      {ownTable.value?.columns.map((name, column) => (
        <Checkbox
          key={column}
          label={name}
          checked={chosen.includes(column)}
          onChange={(isOn) => toggle(column, isOn)}
        />
      ))}
    </div>
  );
}

function PinList() {
  return (
    <ul class="pins">
      {rivals.value.map(({ name, look }) => {
        const pin = pins[Number(look.at(-1))];
        return (
          <li key={look}>
            <LineSwatch kind={look} />
            {pin.value ? (
              <>
                <button
                  type="button"
                  class="link"
                  title={t("pinned.edit")}
                  onClick={() => change(pipelineOf(pin.value))}
                >
                  {name}
                </button>
                <IconButton
                  icon="close"
                  label={t("pinned.remove", { name })}
                  onClick={() => pin.set("")}
                />
              </>
            ) : (
              <>
                <span>{name}</span>
                <button
                  type="button"
                  class="primary"
                  onClick={() => pin.set(pinText(experiment.value))}
                >
                  {t("pinned.add")}
                </button>
              </>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Pinned() {
  const { outcomes = [], errors = [], disagreement } = comparison.value ?? {};
  const all = outcomes.length === rivals.value.length ? rivals.value : [];
  const rows = all.flatMap(({ name, look }, place) =>
    outcomes[place] ? { name, look, outcome: outcomes[place] } : [],
  );
  // The last point of a curve flags everything.
  const prevalence = rows[0]?.outcome.curve.precision.at(-1) ?? 0;
  return (
    <div class="pinned">
      {hasOwnScores.value ? <Columns /> : <PinList />}
      {all.map(
        ({ name }, place) =>
          errors[place] && <p key={name} class="note">{`${name}: ${noteText(errors[place])}`}</p>,
      )}
      <div role="status">
        {disagreement && all.length > 0 && (
          <p class="note">
            {rich("pinned.disagreement", {
              roc: all[disagreement.rocPrefers].name,
              pr: all[disagreement.precisionPrefers].name,
            })}
          </p>
        )}
      </div>
      {rows.length > 0 && (
        <>
          <CurvePair
            prevalence={prevalence}
            series={rows
              .map(({ name, look, outcome }) => ({
                ...seriesOf(name, look, outcome),
                point: outcome.point,
              }))
              .toReversed()}
          />
          <ScoreTable rows={rows} />
        </>
      )}
    </div>
  );
}
