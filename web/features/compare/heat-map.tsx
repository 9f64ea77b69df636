// Every treatment by every model, with the settings that each ran at.

import { extent, range } from "d3-array";
import { settingsText } from "../../kit/controls/describe";
import { Scroller } from "../../kit/scroller";
import { isShown, modelOf, treatmentOf } from "../../kit/text/entries";
import { measureText } from "../../kit/text/format";
import { noteText, t } from "../../kit/text/text";
import { openEntry } from "../../state/tournament";
import type { Ranked } from "./ranked";

const SIGNS = { better: "▲", worse: "▼", same: "=", unclear: "≈" };

function Value({ run, plan, table, measure, entry }: Ranked & { entry: number }) {
  const { score, difference, verdict, threshold, undefinedSplits, shortfall } =
    table.entries[entry];
  const error = run.trials.find((trial) => trial.entry === entry && trial.error)?.error;
  if (error) return <small>{noteText(error)}</small>;
  if (undefinedSplits > 0)
    return <small>{t("tournament.undefined", { count: undefinedSplits, of: score.splits })}</small>;
  if (plan.target && shortfall !== null) {
    const values = { ...plan.target, measure: t(`measure.${plan.target.measure}`), shortfall };
    return <small>{t("tournament.short", values)}</small>;
  }
  if (score.splits === 0) return <b>…</b>;
  const gap = `${difference.mean > 0 ? "+" : ""}${measureText(measure, difference.mean)}`;
  return (
    <>
      <b>{measureText(measure, score.mean)}</b>
      {entry >= plan.models && !Number.isNaN(difference.mean) && (
        <span>
          <span role="img" aria-label={t(`verdict.${verdict}`)}>
            {SIGNS[verdict]}
          </span>
          {verdict !== "same" && ` ${gap}`}
        </span>
      )}
      <small class="at">{t("tournament.at", { threshold })}</small>
    </>
  );
}

export function HeatMap(props: Ranked) {
  const { run, plan, table, measure } = props;
  const [least = 0, most = 1] = extent(table.ranked, (entry) => table.entries[entry].score.mean);
  const cell = (entry: number) => {
    const rank = (table.entries[entry].score.mean - least) / (most - least || 1);
    return (
      <td key={entry}>
        <button
          type="button"
          style={{
            "--heat": table.ranked.includes(entry) ? (table.lowerIsBetter ? 1 - rank : rank) : 0,
          }}
          title={t("tournament.open")}
          onClick={() => openEntry(run, plan, entry)}
        >
          <Value {...props} entry={entry} />
        </button>
      </td>
    );
  };
  const rows = range(0, plan.entries.length, plan.models).filter((first) => isShown(plan, first));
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
                <small>
                  {plan.entries[first].samplers.map((each) => settingsText(each, true)).join("; ")}
                </small>
              </th>
              {range(first, first + plan.models).map(cell)}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
