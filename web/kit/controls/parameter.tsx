// A control for any line of the catalog.

import type { Settings } from "../../../formats/scene";
import type { Parameter, Value } from "../../../wasm/index";
import { FLAG_NOTHING } from "../text/format";
import { firstKey, hasText, t } from "../text/text";
import { Checkbox, Select, Slider } from "./fields";
import type { Typing } from "./value-box";

/** The settings of one shape, sampler, model or decision, and how to change them. */
export interface Owner {
  /** The method's. Empty for the data and the decision. */
  id: string;
  /** With a dot and a parameter's name, its link key. */
  prefix?: string;
  parameters: Parameter[];
  settings: Settings;
  change(patch: Settings, gesture: string): void;
}

export const keyOf = (owner: Owner, name: string): string =>
  owner.prefix ? `${owner.prefix}.${name}` : name;

/** A method may word a parameter in its own way. */
const messageOf = (id: string, name: string): string =>
  firstKey(`parameter.${id}.${name}`, `parameter.${name}`);

export const labelOf = (id: string, name: string): string => t(messageOf(id, name));

export function valueText(id: string, name: string, value: Value): string {
  const message = messageOf(id, name);
  if (hasText(`${message}.${value}`)) return t(`${message}.${value}`);
  if (typeof value !== "number") return t(`model.${value}`);
  if (name === "threshold" && value >= FLAG_NOTHING) return t("number.flagNothing");
  return t(firstKey(`${message}.value`, "parameter.value"), { value, inverse: 1 / value });
}

const UNITS: Record<string, Typing["unit"]> = {
  prevalence: "share",
  labelNoise: "share",
  deployment: "share",
  ratio: "ratio",
};

export function ParameterControl({ owner, parameter }: { owner: Owner; parameter: Parameter }) {
  const { name, slider, choices } = parameter;
  const key = keyOf(owner, name);
  const value = owner.settings[name];
  const label = labelOf(owner.id, name);
  const text = (of: Value): string => valueText(owner.id, name, of);
  const change = (next: Value): void => owner.change({ [name]: next }, key);
  if (!slider) {
    const options = choices.map((choice): [Value, string] => [choice, text(choice)]);
    return <Select name={key} label={label} options={options} value={value} onChange={change} />;
  }
  const number = typeof value === "number" ? value : slider.from;
  return (
    <>
      <Slider
        name={key}
        label={label}
        range={slider}
        value={number}
        text={text(value)}
        limits={parameter}
        unit={UNITS[name]}
        onChange={change}
      />
      {choices.map((choice) => (
        <Checkbox
          key={choice}
          label={t(`${messageOf(owner.id, name)}.${choice}.long`)}
          checked={value === choice}
          onChange={(checked) => change(checked ? choice : slider.from)}
        />
      ))}
    </>
  );
}
