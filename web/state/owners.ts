// The parts of the current scene that have parameters.
import { catalog } from "virtual:catalog";
import { computed } from "@preact/signals";
import { model, parametersOf, sampler, shape } from "../../formats/scene";
import type { Owner } from "../kit/controls/parameter";
import { rangeOver } from "../kit/controls/stops";
import { change, changeDecision, experiment } from "./document";
import { results } from "./engine/answers";
import { hasOwnScores } from "./table";

/** A computed value that keeps its identity, and so spares its views, until its content changes. */
function part<T>(read: () => T): { readonly value: T } {
  const text = computed(() => JSON.stringify(read()));
  return computed(() => JSON.parse(text.value));
}

export const dataSettings = part(() => experiment.value.data);
export const chain = part(() => experiment.value.samplers);
export const modelSettings = part(() => experiment.value.model);
const decisionSettings = part(() => experiment.value.decision);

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

/** A link has one set of values for a method, however often the chain has it. */
export const samplerOwners = computed(() =>
  chain.value.map((settings): Owner => {
    const id = String(settings.method);
    return {
      id,
      parameters: parametersOf(catalog.samplers, id),
      settings,
      change(patch, gesture) {
        const changed = sampler(id, { ...settings, ...patch });
        const samplers = chain.value.map((each) => (each.method === id ? changed : each));
        change({ samplers }, gesture);
      },
    };
  }),
);

export const modelOwner = computed((): Owner => {
  const settings = modelSettings.value;
  const id = String(settings.model);
  return {
    id,
    parameters: parametersOf(catalog.models, id),
    settings,
    change: (patch, gesture) => change({ model: model(id, { ...settings, ...patch }) }, gesture),
  };
});

const scoreRange = part(() =>
  hasOwnScores.value && results.value ? rangeOver(results.value.histogram) : null,
);

export const decisionOwner = computed(
  (): Owner => ({
    id: "",
    parameters: catalog.decision.map((each) =>
      each.name === "threshold" && scoreRange.value ? { ...each, slider: scoreRange.value } : each,
    ),
    settings: decisionSettings.value,
    change: changeDecision,
  }),
);
