// A goal that the page checks against the live scene.

import { useEffect } from "preact/hooks";
import { holds, namesIn, readingOf } from "../../../formats/lessons/readings";
import { formatNumber } from "../../kit/text/format";
import { firstKey, t } from "../../kit/text/text";
import { active } from "../../state/document";
import { markSolved } from "./progress";
import { useReadings } from "./use-readings";

export function Challenge({ id, goal, onHint }: { id: string; goal: string[]; onHint(): void }) {
  const values = useReadings(
    new Map(goal.flatMap(namesIn).map((name) => [name, readingOf(name, active.value.present)])),
  );
  const met = goal.map(
    (condition) => values && holds(condition, (name) => values.get(name) ?? Number.NaN),
  );
  const isSolved = met.every(Boolean);
  useEffect(() => {
    if (isSolved) markSolved(id);
  }, [isSolved, id]);
  return (
    <div class={`challenge ${isSolved ? "solved" : ""}`} aria-busy={!values}>
      <ul>
        {goal.map((condition, place) => {
          const [name, sign, target] = condition.split(" ");
          const label = t(firstKey(`reading.${name}`, `measure.${name.split(".").at(-1)}`));
          const value = values?.get(name);
          return (
            <li key={condition} class={met[place] ? "met" : undefined}>
              <span role="img" aria-label={t(met[place] ? "challenge.met" : "challenge.unmet")}>
                {met[place] ? "✓" : "○"}
              </span>
              <span>
                {t(sign === ">" ? "challenge.above" : "challenge.below", {
                  label,
                  target: Number(target),
                })}
              </span>
              <b>{value === undefined ? "…" : formatNumber(value)}</b>
            </li>
          );
        })}
      </ul>
      <p role="status">{isSolved && <b>{t("challenge.solved")}</b>}</p>
      <button
        type="button"
        class="link"
        {...(values && !isSolved && { "data-turns": 1, "data-first": true })}
        onClick={onHint}
      >
        {t("challenge.hint")}
      </button>
    </div>
  );
}
