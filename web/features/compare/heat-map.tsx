// Every treatment by every model, with the settings that each ran at.

import { extent, range } from "d3-array";
import type { TournamentPlan } from "../../../wasm/index";
import type { GridCell } from "../../kit/charts/cell-grid";
import { cellGrid } from "../../kit/charts/cell-grid";
import type { ChartSpec } from "../../kit/charts/chart";
import { useExportable } from "../../kit/charts/chart";
import { settingsText } from "../../kit/controls/describe";
import { Scroller } from "../../kit/scroller";
import { isShown, modelOf, treatmentOf } from "../../kit/text/entries";
import { measureText } from "../../kit/text/format";
import { noteText, t } from "../../kit/text/text";
import { openEntry } from "../../state/tournament";
import type { Ranked } from "./ranked";
import { captionOf } from "./ranked";

const SIGNS = { better: "▲", worse: "▼", same: "=", unclear: "≈" };

/** Why an entry has no place in the ranking, if it has none. */
function obstacleOf({ run, plan, table }: Ranked, entry: number): string | undefined {
  const { score, undefinedSplits, shortfall } = table.entries[entry];
  const error = run.trials.find((trial) => trial.entry === entry && trial.error)?.error;
  if (error) return noteText(error);
  if (undefinedSplits > 0)
    return t("tournament.undefined", { count: undefinedSplits, of: score.splits });
  if (plan.target && shortfall !== null)
    return t("tournament.short", {
      ...plan.target,
      measure: t(`measure.${plan.target.measure}`),
      shortfall,
    });
  return score.splits === 0 ? "…" : undefined;
}

function cellOf(ranked: Ranked, entry: number) {
  const { plan, table, measure } = ranked;
  const { score, difference, verdict, threshold } = table.entries[entry];
  const [least = 0, most = 1] = extent(table.ranked, (each) => table.entries[each].score.mean);
  const rank = (score.mean - least) / (most - least || 1);
  const gap = `${difference.mean > 0 ? "+" : ""}${measureText(measure, difference.mean)}`;
  return {
    obstacle: obstacleOf(ranked, entry),
    depth: table.ranked.includes(entry) ? (table.lowerIsBetter ? 1 - rank : rank) : 0,
    score: measureText(measure, score.mean),
    verdict: entry >= plan.models && !Number.isNaN(difference.mean) ? verdict : undefined,
    gap: verdict === "same" ? "" : gap,
    threshold,
  };
}

function EntryButton({ ranked, entry }: { ranked: Ranked; entry: number }) {
  const { obstacle, depth, score, verdict, gap, threshold } = cellOf(ranked, entry);
  return (
    <button
      type="button"
      style={{ "--heat": depth }}
      title={t("tournament.open")}
      onClick={() => openEntry(ranked.run, ranked.plan, entry)}
    >
      {obstacle ? (
        <small>{obstacle}</small>
      ) : (
        <>
          <b>{score}</b>
          {verdict && (
            <span>
              <span role="img" aria-label={t(`verdict.${verdict}`)}>
                {SIGNS[verdict]}
              </span>{" "}
              {gap}
            </span>
          )}
          <small class="at">{t("tournament.at", { threshold })}</small>
        </>
      )}
    </button>
  );
}

const chainSettings = ({ entries }: TournamentPlan, entry: number): string =>
  entries[entry].samplers.map((each) => settingsText(each, true)).join("; ");

function chartOf(ranked: Ranked, rows: number[]): ChartSpec {
  const { plan, measure } = ranked;
  const cell = (entry: number): GridCell => {
    const { obstacle, depth, score, verdict, gap } = cellOf(ranked, entry);
    const against =
      verdict && (gap ? `${gap}, ${t(`verdict.${verdict}`)}` : t(`verdict.${verdict}`));
    return {
      text: obstacle ? "" : score,
      detail: obstacle ?? against,
      fill: "var(--treatment)",
      depth,
    };
  };
  const heads = range(plan.models).map((column) => ({
    text: modelOf(plan, column),
    detail: settingsText(plan.entries[column].model, true),
  }));
  const body = rows.map((first) => [
    { text: treatmentOf(plan, first), detail: chainSettings(plan, first) },
    ...range(first, first + plan.models).map(cell),
  ]);
  return {
    id: "heat-map",
    title: t("tournament.map.title", { measure: t(`measure.${measure}`) }),
    caption: `${captionOf(ranked)}. ${t("tournament.map.caption")}`,
    widest: 4,
    ...cellGrid([[{ text: "" }, ...heads], ...body], 12),
  };
}

export function HeatMap(props: Ranked) {
  const { plan, measure } = props;
  const rows = range(0, plan.entries.length, plan.models).filter((first) => isShown(plan, first));
  useExportable(chartOf(props, rows));
  const cell = (entry: number) => (
    <td key={entry}>
      <EntryButton ranked={props} entry={entry} />
    </td>
  );
  return (
    <Scroller label={t("tournament.map")}>
      <table class="heat" data-chart="heat-map" aria-label={t(`measure.${measure}`)}>
        <thead>
          <tr>
            <td />
            {range(plan.models).map((column) => (
              <th key={column}>
                {modelOf(plan, column)}
                <small>{settingsText(plan.entries[column].model, true)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((first) => (
            <tr key={first}>
              <th scope="row">
                {treatmentOf(plan, first)}
                <small>{chainSettings(plan, first)}</small>
              </th>
              {range(first, first + plan.models).map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
