// Native controls with labels.
import "./controls.css";
import { bisectCenter } from "d3-array";
import { useId } from "preact/hooks";
import type { Value } from "../../../wasm/index";
import { type SliderRange, stopsOf } from "./stops";

interface SliderProps {
  name: string;
  label: string;
  range: SliderRange;
  value: number;
  /** The value in words. */
  text: string;
  onChange(value: number): void;
}

export function Slider({ name, label, range, value, text, onChange }: SliderProps) {
  const id = useId();
  const stops = stopsOf(range);
  const place = bisectCenter(stops, value);
  return (
    <div class="slider">
      <label for={id}>{label}</label>
      <b aria-hidden="true">{text}</b>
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
    </div>
  );
}

interface SelectProps<T> {
  name?: string;
  label: string;
  /** Leaves the label to screen readers, where a heading says the same. */
  bare?: boolean;
  options: [value: T, text: string][];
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
        {options.map(([each, text]) => (
          <option key={each} value={String(each)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckboxProps {
  label: string;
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
