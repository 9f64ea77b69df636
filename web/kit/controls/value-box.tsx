// A slider's value in words, which can be typed over.
import { useEffect, useState } from "preact/hooks";
import { readTyped } from "../../../formats/typed-value";
import { decimalOf } from "../../../formats/worksheet";
import type { Parameter } from "../../../wasm/index";
import { textWidth } from "../charts/lettering";
import { formatNumber } from "../text/format";
import { language } from "../text/language";
import { t } from "../text/text";

export interface Typing {
  /** What may be typed, which can be more than the slider reaches. */
  limits: Pick<Parameter, "min" | "max" | "integer">;
  unit?: "share" | "ratio";
}

interface Props extends Typing {
  value: number;
  text: string;
  /** The id of the slider's label. */
  labelId: string;
  onChange(value: number): void;
}

function editable(value: number, unit: Typing["unit"]): string {
  if (unit === "ratio") return formatNumber(value, "ratio");
  return formatNumber(value, unit === "share" ? "exactPercent" : "exact");
}

export function ValueBox({ value, text, labelId, limits, unit, onChange }: Props) {
  const [draft, setDraft] = useState<string>();
  const [isRefused, setRefused] = useState(false);
  const { min = 0, max = 0, integer } = limits;
  const [shown, start] = [draft ?? text, editable(value, unit)];
  // On leaving, as no change is reported when the present value is typed again after a refusal.
  const commit = ({ currentTarget: box }: { currentTarget: HTMLInputElement }): void => {
    setDraft(undefined);
    if (box.value === start) return void setRefused(false);
    const typed = readTyped(box.value, decimalOf(language.value.id), unit === "share");
    const isAllowed = typed >= min && typed <= max && (!integer || Number.isInteger(typed));
    setRefused(!isAllowed);
    if (isAllowed) onChange(typed);
  };
  useEffect(() => setRefused(false), [value]);
  return (
    <>
      <input
        type="text"
        class="value-box"
        aria-label={t("slider.type")}
        aria-describedby={labelId}
        aria-invalid={isRefused}
        autocomplete="off"
        enterkeyhint="done"
        style={{
          width: `${Math.max(textWidth(shown, 13, 600), draft === undefined ? 12 : 44) / 16 + 0.75}rem`,
        }}
        value={shown}
        onFocus={({ currentTarget: box }) => {
          box.value = start;
          box.select();
          setDraft(start);
        }}
        onInput={({ currentTarget: box }) => setDraft(box.value)}
        onBlur={commit}
        onKeyDown={({ key, currentTarget: box }) => {
          if (key === "Escape") box.value = start;
          if (key === "Enter" || key === "Escape")
            box.parentElement?.querySelector<HTMLElement>("[type=range]")?.focus();
        }}
      />
      {isRefused && (
        <small class="refusal" role="alert">
          {t(integer ? "slider.limits.whole" : "slider.limits", {
            min: editable(min, unit),
            max: editable(max, unit),
          })}
        </small>
      )}
    </>
  );
}
