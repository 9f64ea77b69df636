// Native controls with labels.
import "./controls.css";
import { bisectCenter, groups } from "d3-array";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import type { Value } from "../../../wasm/index";
import { type SliderRange, stopsOf } from "./stops";
import type { Typing } from "./value-box";
import { ValueBox } from "./value-box";

interface SliderProps extends Partial<Typing> {
  name: string;
  label: string;
  range: SliderRange;
  value: number;
  /** The value in words. */
  text: string;
  onChange(value: number): void;
}

export function Slider({ name, label, range, value, text, limits, unit, onChange }: SliderProps) {
  const typing = {
    limits: limits ?? { min: range.from, max: range.to, integer: range.step === 1 },
    unit,
  };
  const id = useId();
  const stops = stopsOf(range);
  const place = bisectCenter(stops, value);
  return (
    <div class="slider">
      <label id={`${id}-label`} for={id}>
        {label}
      </label>
      <input
        id={id}
        name={name}
        type="range"
        max={stops.length - 1}
        value={place}
        aria-valuetext={text}
        style={{ "--filled": place / (stops.length - 1) }}
        onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber])}
      />
      <ValueBox {...typing} value={value} text={text} labelId={`${id}-label`} onChange={onChange} />
    </div>
  );
}

interface SelectProps<T> {
  name?: string;
  label: string;
  /** Leaves the label to screen readers, where a heading says the same. */
  bare?: boolean;
  /** Those of one group follow each other. */
  options: [value: T, text: string, group?: string][];
  value: T;
  onChange(value: NoInfer<T>): void;
}

export function Select<T extends Value>(props: SelectProps<T>) {
  const { name, label, bare, options, value, onChange } = props;
  const id = useId();
  return (
    <div class="select">
      <label for={id} class={bare ? "hidden-visually" : undefined}>
        {label}
      </label>
      <select
        id={id}
        name={name}
        value={String(value)}
        onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
      >
        {groups(options, ([, , group]) => group).map(([group, members]) => {
          const items = members.map(([each, text]) => (
            <option key={each} value={String(each)}>
              {text}
            </option>
          ));
          return group ? (
            <optgroup key={group} label={group}>
              {items}
            </optgroup>
          ) : (
            items
          );
        })}
      </select>
    </div>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
