// Up to four pipelines on the same data, or any of its columns of scores, with their curves overlaid.

import { computed } from "@preact/signals";
import { range } from "d3-array";
import { readPin, writeLink } from "../../../formats/link";
import type { Scene, Settings } from "../../../formats/scene";
import type { Pipeline } from "../../../wasm/index";
import { CurvePair, seriesOf } from "../../kit/charts/curve-chart";
import { ScoreTable } from "../../kit/charts/score-table";
import { LineSwatch } from "../../kit/charts/swatch";
import { dataText, distinct, pipelineText, RULE_SETTINGS } from "../../kit/controls/describe";
import { Checkbox } from "../../kit/controls/fields";
import { IconButton } from "../../kit/icon";
import { noteTexts } from "../../kit/notes";
import { noteText, rich, t } from "../../kit/text/text";
import { change, scene } from "../../state/document";
import { query } from "../../state/engine/query";
import { hasOwnScores, ownTable } from "../../state/table";
import { columns, pins } from "./keys";

type Pinnable = Pick<Scene, "samplers" | "model" | "decision">;

interface Rival {
  name: string;
  look: string;
  pipeline: Pipeline;
}

/** The data, the costs and the prevalence are shared. */
const isPinnedKey = (key: string, { rule }: Settings): boolean =>
  key.includes(".") || ["sampler", "model", "rule", RULE_SETTINGS[String(rule)]].includes(key);

function pinText(scene: Scene): string {
  const pairs = [...new URLSearchParams(writeLink(scene))];
  return pairs
    .flatMap(([key, value]) => (isPinnedKey(key, scene.decision) ? `${key}:${value}` : []))
    .join(";");
}

function pipelineOf(text: string): Pinnable {
  const { samplers, model, decision: own } = readPin(text).scene;
  const { beta, missCost, falseAlarmCost, deployment } = scene.value.decision;
  const shared = { missCost, falseAlarmCost, deployment, ...(!text.includes("beta:") && { beta }) };
  return { samplers, model, decision: { ...own, ...shared } };
}

/** As many as have a look of their own. */
const COLUMNS_AT_FIRST = 12;

const scoreColumns = computed(() => {
  const all = range(ownTable.value?.columns.length ?? 0);
  const chosen = columns.items.map(Number).filter((column) => column < all.length);
  return chosen.length > 0 ? chosen : all.slice(0, COLUMNS_AT_FIRST);
});

const isPinned = computed(() =>
  pins.some(
    ({ value }) =>
      value && pinText({ ...scene.value, ...pipelineOf(value) }) === pinText(scene.value),
  ),
);
const freePin = computed(() => pins.findIndex(({ value }) => !value));

function rivalsNow(): Rival[] {
  if (hasOwnScores.value) {
    const names = ownTable.value?.columns ?? [];
    return scoreColumns.value.map((scores, place) => ({
      name: names[scores],
      look: `pin${place % pins.length} lap${Math.floor(place / pins.length) % 3}`,
      pipeline: { scores },
    }));
  }
  // The scene's own pipeline stands in the first free place, so that it can be tried before it is pinned.
  return pins.flatMap(({ value }, place) => {
    const isCurrent = place === freePin.value && !isPinned.value;
    if (!value && !isCurrent) return [];
    const pipeline = pipelineOf(value || pinText(scene.value));
    const name = pipelineText(pipeline.samplers, pipeline.model, pipeline.decision);
    return { name, look: `pin${place}`, pipeline };
  });
}

const rivals = computed(() => {
  const all = rivalsNow();
  return distinct(all.map(({ name }) => name)).map((name, place) => ({ ...all[place], name }));
});

const comparison = query("compare", () => [
  scene.value,
  rivals.value.map(({ pipeline }) => pipeline),
]);

function Columns() {
  const chosen = scoreColumns.value;
  const toggle = (column: number, isOn: boolean): void => {
    const next = isOn ? [...chosen, column] : chosen.filter((each) => each !== column);
    columns.set(next.join());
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
                <button type="button" class="primary" onClick={() => pin.set(pinText(scene.value))}>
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
      {all.map(({ name }, place) =>
        (errors[place] ? [noteText(errors[place])] : noteTexts(outcomes[place]?.notes ?? [])).map(
          (text) => <p key={name + text} class="note">{`${name} — ${text}`}</p>,
        ),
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
            hidesLegend
            caption={dataText(scene.value, ownTable.value)}
            prevalence={prevalence}
            series={rows
              .map(({ name, look, outcome }) => ({
                ...seriesOf(name, look, outcome),
                point: outcome.point,
              }))
              .toReversed()}
          />
          <ScoreTable
            rows={rows}
            rules={all.map(({ pipeline }) => (pipeline.decision ?? scene.value.decision).rule)}
          />
        </>
      )}
    </div>
  );
}
