// Pipelines in words, with whatever tells near twins apart.

import { catalog } from "virtual:catalog";
import type { OwnTable } from "../../../formats/document";
import type { Scene } from "../../../formats/scene";
import { decision, parametersOf, type Settings } from "../../../formats/scene";
import { hasText, t } from "../text/text";
import { labelOf, valueText } from "./parameter";

const METHODS = [...catalog.samplers, ...catalog.models];

function settingText(id: string, name: string, settings: Settings): string {
  const value = valueText(id, name, settings[name]);
  // A ratio reads as one, and k and m go by their letters.
  if (name === "ratio") return value;
  if (hasText(`setting.${name}`)) return t(`setting.${name}`, { value });
  return name.length === 1
    ? `${name} = ${value}`
    : t("setting", { label: labelOf(id, name), value });
}

/** A sampler's or a model's settings that are not at their defaults, or with `all`, its main ones too. */
export function settingsText(settings: Settings, all = false): string {
  const id = String(settings.method ?? settings.model);
  return parametersOf(METHODS, id)
    .filter(({ name }) => name in settings)
    .filter((each) => settings[each.name] !== each.default || (all && !each.advanced))
    .map(({ name }) => settingText(id, name, settings))
    .join(", ");
}

const detailed = (name: string, details: string): string =>
  details ? `${name} (${details})` : name;

/** The one setting that each rule has to itself. */
export const RULE_SETTINGS: Record<string, string | undefined> = {
  manual: "threshold",
  "f-beta": "beta",
  precision: "minPrecision",
  recall: "minRecall",
};

export function ruleText(settings: Settings): string {
  const name = RULE_SETTINGS[String(settings.rule)];
  return detailed(
    t(`parameter.rule.${settings.rule}`),
    name ? settingText("", name, settings) : "",
  );
}

export function pipelineText(samplers: Settings[], model: Settings, rule: Settings): string {
  const chain = samplers.map((each) => detailed(t(`sampler.${each.method}`), settingsText(each)));
  const isUsualRule = rule.threshold === decision().threshold;
  return [
    chain.join(" + ") || t("sampler.none"),
    detailed(t(`model.${model.model}`), settingsText(model)),
    ...(isUsualRule ? [] : [ruleText(rule)]),
  ].join(" · ");
}

/** Numbers the names that occur more than once. */
export const distinct = (names: string[]): string[] =>
  names.map((name, place) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} [${place + 1}]`,
  );

export function dataText({ data, edits }: Scene, table?: OwnTable): string {
  if (table) return t("caption.table", { name: table.name, rows: table.data.y.length });
  if (!data) return t("caption.painted", { count: edits.length });
  const drawn = t("caption.shape", { ...data, shape: t(`shape.${data.shape}`) });
  const others = ["overlap", "labelNoise", "noiseFeatures"].filter((name) => data[name]);
  return [
    drawn,
    ...others.map((name) => settingText("", name, data)),
    ...(edits.length > 0 ? [t("caption.edited")] : []),
  ].join(", ");
}
