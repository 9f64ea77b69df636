// The main measures of some outcomes, one to a row.

import { extent, group } from "d3-array";
import type { Measure, Outcome, Value } from "../../../wasm/index";
import { Term } from "../term";
import { formatNumber, measureText } from "../text/format";
import { t } from "../text/text";
import { clamp } from "./scale";
import { LineSwatch } from "./swatch";

const MEASURES: Measure[] = ["rocAuc", "averagePrecision", "precision", "recall", "f1"];

export interface ScoreRow {
  name: string;
  /** The class of its line, if it has one. */
  look?: string;
  outcome: Outcome;
}

const casesOf = ({ confusion: { tp, fp, fn, tn } }: Outcome): number => tp + fp + fn + tn;

/** For each target that was missed, both figures. */
function missedTargets(rows: ScoreRow[]): string[] {
  const missed = rows.flatMap(({ name, outcome: { target } }) =>
    target && !target.met ? { name, ...target } : [],
  );
  const kinds = group(missed, ({ measure, required }) => `${measure} ${required}`);
  return [...kinds.values()].map((alike) => {
    const list = alike.map(({ name, required, reached }) => {
      // In enough digits to differ.
      const decimals = clamp(Math.ceil(-Math.log10(required - reached)) || 0, 2, 6);
      return `${formatNumber(reached, decimals)} (${name})`;
    });
    const { measure, required } = alike[0];
    return t("scores.missed", {
      measure: t(`measure.${measure}`),
      required,
      list: list.join(", "),
    });
  });
}

/** What the numbers alone do not say. */
function remarksOn(rows: ScoreRow[]): string[] {
  const outcomes = rows.map(({ outcome }) => outcome);
  const [low, high] = extent(outcomes[0].thresholds);
  const remarks = missedTargets(rows);
  if (outcomes.some(({ thresholds }) => new Set(thresholds).size > 1))
    remarks.push(t(low === high ? "scores.median" : "scores.range", { low, high }));
  if (outcomes.some(({ measures }) => Number.isNaN(measures.precision)))
    remarks.push(t("scores.undefined"));
  return remarks;
}

interface Props {
  rows: ScoreRow[];
  /** The rules of the rows' decisions. */
  rules: (Value | undefined)[];
  costPerCase?: boolean;
}

export function ScoreTable({ rows, rules, costPerCase }: Props) {
  const measures: Measure[] = rules.includes("cost") ? MEASURES.with(-1, "cost") : MEASURES;
  const textOf = (id: Measure, outcome: Outcome): string =>
    measureText(
      id,
      outcome.measures[id] / (id === "cost" && costPerCase ? casesOf(outcome) : 1),
      2,
    );
  return (
    <div class="score-table">
      <table class="scores">
        <thead>
          <tr>
            <td>
              <Term id="all">{t("scores.glossary")}</Term>
            </td>
            {measures.map((id) => (
              <th key={id} title={t(`measure.${id}`)}>
                {t(id === "cost" && costPerCase ? "scores.costPerCase" : `measure.${id}.short`)}
              </th>
            ))}
            <th>{t("parameter.threshold")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, look, outcome }, place) => (
            <tr key={place}>
              <th scope="row">
                <span>
                  {look ? <LineSwatch kind={look} /> : <i class="swatch" />} {name}
                </span>
              </th>
              {measures.map((id) => (
                <td key={id} class={Number.isNaN(outcome.measures[id]) ? "undefined" : undefined}>
                  {textOf(id, outcome)}
                </td>
              ))}
              <td class="threshold">{formatNumber(outcome.threshold, "threshold")}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{remarksOn(rows).join(" ")}</small>
    </div>
  );
}
