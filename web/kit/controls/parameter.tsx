// A control for any line of the catalog.
import { useState } from "preact/hooks";
import type { Settings } from "../../../formats/scene";
import type { Parameter, Value } from "../../../wasm/index";
import { FLAG_NOTHING } from "../text/format";
import { firstKey, hasText, t } from "../text/text";
import { Checkbox, Select, Slider } from "./fields";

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

const applying = (owner: Owner): Parameter[] =>
  owner.parameters.filter(({ name }) => name in owner.settings);

/** An advanced parameter shows on request, or whenever it is not at its default. */
export function useMore(owners: Owner[]) {
  const [isOpen, setOpen] = useState(false);
  const isTuckedAway = (owner: Owner, each: Parameter): boolean =>
    each.advanced && owner.settings[each.name] === each.default;
  const hasMore = owners.some((owner) => applying(owner).some((each) => isTuckedAway(owner, each)));
  return {
    controlsOf: (owner: Owner) =>
      applying(owner)
        .filter((each) => isOpen || !isTuckedAway(owner, each))
        .map((each) => (
          // A control must not vanish while it is dragged through its default.
          <div key={each.name} onInputCapture={() => each.advanced && setOpen(true)}>
            <ParameterControl owner={owner} parameter={each} />
          </div>
        )),
    toggle: hasMore && (
      <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t(isOpen ? "less" : "more")}
      </button>
    ),
  };
}
