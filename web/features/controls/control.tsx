// Any control by its link key, for figures.
import { catalog } from "virtual:catalog";
import type { ComponentType } from "preact";
import type { Entry, Parameter } from "../../../wasm/index";
import { keyOf, type Owner, ParameterControl } from "../../kit/controls/parameter";
import { dataOwner, decisionOwner, modelOwner, samplerOwners } from "../../state/owners";
import { ModelPicker, NewSample, SamplerPicker, ShapePicker } from "./pickers";

const PICKERS = new Map<string, ComponentType<{ bare?: boolean }>>([
  ["shape", ShapePicker],
  ["sampler", SamplerPicker],
  ["model", ModelPicker],
  ["seed", NewSample],
]);

const prefixedKeys = ({ id, parameters }: Entry): string[] =>
  parameters.map(({ name }) => `${id}.${name}`);

const KEYS = new Set([
  ...PICKERS.keys(),
  ...[...catalog.shapes[0].parameters, ...catalog.decision].map(({ name }) => name),
  ...[...catalog.samplers, ...catalog.models].flatMap(prefixedKeys),
]);

export const isControl = (key: string): boolean => KEYS.has(key);

export const pickerKeys = [...PICKERS.keys()];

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

/** Nothing, while the scene has no such parameter. */
export function Control({ id }: { id: string }) {
  const Picker = PICKERS.get(id);
  const found = Picker ? undefined : currentParameters().get(id);
  if (!Picker && !found) return null;
  return <div>{Picker ? <Picker /> : found && <ParameterControl {...found} />}</div>;
}
