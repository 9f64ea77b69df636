// The parts of the current scene that have parameters.

import { catalog } from "virtual:catalog";
import { computed } from "@preact/signals";
import type { Settings } from "../../formats/scene";
import { model, parametersOf, sampler, shape, stepKeys } from "../../formats/scene";
import { rememberedChain } from "../../formats/shelf";
import type { Parameter } from "../../wasm/index";
import type { Owner } from "../kit/controls/parameter";
import { keyOf } from "../kit/controls/parameter";
import { rangeOver } from "../kit/controls/stops";
import { change, changeDecision, scene, view } from "./document";
import { results } from "./engine/answers";
import { hasOwnScores } from "./table";

/** A computed value that keeps its identity, and so spares its views, until its content changes. */
function part<T>(read: () => T): { readonly value: T } {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}

export const dataSettings = part(() => scene.value.data);
export const chain = part(() => scene.value.samplers);
export const modelSettings = part(() => scene.value.model);
const decisionSettings = part(() => scene.value.decision);

export const dataOwner = computed((): Owner => {
  const settings = dataSettings.value ?? {};
  return {
    id: "",
    parameters: parametersOf(catalog.shapes, settings.shape),
    settings,
    change: (patch, gesture) =>
      change({ data: shape(settings.shape, { ...settings, ...patch }) }, gesture),
  };
});

export const samplerOwners = computed(() =>
  chain.value.map((settings, place): Owner => {
    const id = String(settings.method);
    return {
      id,
      prefix: stepKeys(chain.value)[place],
      parameters: parametersOf(catalog.samplers, id),
      settings,
      change: (patch, gesture) =>
        change(
          { samplers: chain.value.with(place, sampler(id, { ...settings, ...patch })) },
          gesture,
        ),
    };
  }),
);

export const modelOwner = computed((): Owner => {
  const settings = modelSettings.value;
  const id = String(settings.model);
  return {
    id,
    prefix: id,
    parameters: parametersOf(catalog.models, id),
    settings,
    change: (patch, gesture) => change({ model: model(id, { ...settings, ...patch }) }, gesture),
  };
});

const scoreRange = part(() =>
  hasOwnScores.value && results.value ? rangeOver(results.value.histogram) : null,
);

/** A model's scores run from 0 to 1. A table's own can be any numbers. */
function forScores(threshold: Parameter): Parameter {
  if (!hasOwnScores.value) return { ...threshold, min: 0, max: 1 };
  return { ...threshold, slider: scoreRange.value ?? threshold.slider };
}

export const decisionOwner = computed(
  (): Owner => ({
    id: "",
    parameters: catalog.decision.map((each) =>
      each.name === "threshold" ? forScores(each) : each,
    ),
    settings: decisionSettings.value,
    change: changeDecision,
  }),
);

/** The parameters that apply to the current scene, by link key. */
export function currentParameters(): Map<string, { owner: Owner; parameter: Parameter }> {
  const owners = [dataOwner.value, ...samplerOwners.value, modelOwner.value, decisionOwner.value];
  return new Map(
    owners.flatMap((owner) =>
      owner.parameters
        .filter(({ name }) => name in owner.settings)
        .map((parameter) => [keyOf(owner, parameter.name), { owner, parameter }]),
    ),
  );
}

/** With the settings that the user last gave these samplers, and the present ratio. */
export const asLastUsed = (samplers: Settings[]): Settings[] =>
  rememberedChain(samplers, scene.value, view.value);
