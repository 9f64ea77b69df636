// Any control by its link key, for figures.

import type { ComponentType } from "preact";
import { ParameterControl } from "../../kit/controls/parameter";
import { currentParameters } from "../../state/owners";
import { ModelPicker, NewSample, SamplerPicker, ShapePicker } from "./pickers";

const PICKER_OF = new Map<string, ComponentType<{ bare?: boolean }>>([
  ["shape", ShapePicker],
  ["sampler", SamplerPicker],
  ["model", ModelPicker],
  ["seed", NewSample],
]);

/** Nothing, while the scene has no such parameter. */
export function Control({ id }: { id: string }) {
  const Picker = PICKER_OF.get(id);
  const found = Picker ? undefined : currentParameters().get(id);
  if (!Picker && !found) return null;
  return <div>{Picker ? <Picker /> : found && <ParameterControl {...found} />}</div>;
}
