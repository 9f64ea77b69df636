// A tournament's result: a verdict, a heat map and a ranked interval plot.
import { computed } from "@preact/signals";
import { extent, range, ticks } from "d3-array";
import type { Estimate, Measure, Standings as Table, TournamentPlan } from "../../wasm/index";
import { Select } from "../controls/fields";
import { query } from "../engine/query";
import { MEASURES, measureText } from "../judging/measures";
import { lookOf } from "../scene/scene";
import { openScene, view } from "../scene/state";
import { noteText, rich, t } from "../text/text";
import { Chart } from "../ui/chart";
import { linearScale } from "../ui/scale";
import { Scroller } from "../ui/scroller";
import { measure } from "./keys";
import { entryName, modelOf, type Run, run, treatmentOf } from "./run";

const chosenMeasure = computed(() => (measure.value || "averagePrecision") as Measure);

export const standings = query("standings", () => {
  const { plan, trials = [] } = run.value ?? {};
  const id = chosenMeasure.value;
  if (!plan) return null;
  const { rows, models, repeats, folds } = plan;
  const trimmed = trials.map(({ entry, split, measures, error }) => ({
    entry,
    split,
    measures: { [id]: measures[id] },
    error,
  }));
  return [{ rows, models, repeats, folds }, trimmed, id];
});

const SIGNS = { better: "▲", worse: "▼", same: "=", unclear: "≈" };
const LINE = 17;

interface Props {
  run: Run;
  plan: TournamentPlan;
  table: Table;
}

const text = (value: number): string => measureText(chosenMeasure.value, value);
const signed = (value: number): string => (value > 0 ? "+" : "") + text(value);

function open({ run: { scene }, plan }: Props, entry: number): void {
  openScene({ ...scene, ...plan.entries[entry], view: lookOf(view.peek()) });
}

function verdictOf({
  run: { isRunning },
  plan,
  table,
}: Props): [string, Record<string, string | number>] {
  if (!table.complete) return [isRunning ? "tournament.running" : "tournament.incomplete", {}];
  if (table.ranked.length === 0) return ["tournament.nothing", {}];
  const name = entryName(plan, table.contenders[0] ?? table.ranked[0]);
  return [
    table.winner === null ? "tournament.tie" : "tournament.winner",
    { name, count: table.contenders.length - 1 },
  ];
}

function HeatMap(props: Props) {
  const {
    run: { trials },
    plan,
    table,
  } = props;
  const [least = 0, most = 1] = extent(table.ranked, (entry) => table.entries[entry].score.mean);
  const cell = (entry: number) => {
    const { score, difference, verdict } = table.entries[entry];
    const error = trials.find((trial) => trial.entry === entry && trial.error)?.error;
    const rank = (score.mean - least) / (most - least || 1);
    const heat = error || !score.splits ? 0 : table.lowerIsBetter ? 1 - rank : rank;
    return (
      <td key={entry}>
        <button
          type="button"
          style={{ "--heat": heat }}
          title={t("tournament.open")}
          onClick={() => open(props, entry)}
        >
          {error ? (
            <small>{noteText(error)}</small>
          ) : (
            <>
              <b>{score.splits > 0 || table.complete ? text(score.mean) : "…"}</b>
              {entry >= plan.models && difference.splits > 1 && (
                <span>
                  <span role="img" aria-label={t(`verdict.${verdict}`)}>
                    {SIGNS[verdict]}
                  </span>
                  {verdict !== "same" && ` ${signed(difference.mean)}`}
                </span>
              )}
            </>
          )}
        </button>
      </td>
    );
  };
  return (
    <Scroller label={t("tournament.map")}>
      <table class="heat" data-chart="heat-map" aria-label={t(`measure.${chosenMeasure.value}`)}>
        <thead>
          <tr>
            <td />
            {range(plan.models).map((column) => (
              <th key={column}>{modelOf(plan, column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(plan.rows).map((row) => (
            <tr key={row}>
              <th scope="row">{treatmentOf(plan, row * plan.models)}</th>
              {range(plan.models).map((column) => cell(row * plan.models + column))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Intervals(props: Props) {
  const { plan, table } = props;
  const ranked = [...table.ranked];
  const span = ({ mean, low, high }: Estimate): string =>
    `${text(mean)} (${text(low)} … ${text(high)})`;
  const lineHeight = (width: number): number => (width < 560 ? 28 : LINE);
  return (
    <Chart
      id="tournament"
      title={t("tournament.ranking")}
      hint={t("tournament.intervals")}
      summary={t(...verdictOf(props))}
      table={() => ({
        columns: [
          t("tournament.entry"),
          t(`measure.${chosenMeasure.value}`),
          t("tournament.difference"),
        ],
        rows: ranked.map((entry) => [
          entryName(plan, entry),
          span(table.entries[entry].score),
          span(table.entries[entry].difference),
        ]),
      })}
      height={(width) => 40 + lineHeight(width) * ranked.length}
    >
      {(width, height) => {
        const step = lineHeight(width);
        const left = step > LINE ? 8 : Math.min(300, width * 0.42);
        const middle = (left + width) / 2;
        const top = (place: number): number => 20 + step * (place + 1) - 7;
        const pane = (part: "score" | "difference", from: number, to: number, title: string) => {
          const all = ranked.flatMap((entry) =>
            Object.values(table.entries[entry][part]).slice(0, 3),
          );
          const [low = 0, high = 1] = extent([...all, ...(part === "score" ? [] : [0])]);
          const x = linearScale([low, high > low ? high : low + 1], [from, to]);
          return (
            <g>
              <text class="value" x={from} y="11">
                {title}
              </text>
              {ticks(...x.domain, (to - from) / 70).map((tick) => (
                <g key={tick}>
                  <path
                    class={tick === 0 ? "line chance" : "grid"}
                    d={`M${x(tick)} 18V${height - 16}`}
                  />
                  <text x={x(tick)} y={height - 3} text-anchor="middle">
                    {t("parameter.value", { value: tick })}
                  </text>
                </g>
              ))}
              {ranked.map((entry, place) => {
                const { [part]: estimate, verdict } = table.entries[entry];
                const isSolid =
                  part === "score"
                    ? table.contenders.includes(entry)
                    : verdict === "better" || verdict === "worse";
                if (estimate.splits === 0 || (part === "difference" && entry < plan.models))
                  return null;
                return (
                  <g key={entry} class={`interval ${isSolid ? "solid" : ""}`}>
                    {estimate.splits > 1 && (
                      <path d={`M${x(estimate.low)} ${top(place)}H${x(estimate.high)}`} />
                    )}
                    <circle cx={x(estimate.mean)} cy={top(place)} r="3" />
                  </g>
                );
              })}
            </g>
          );
        };
        return (
          <>
            {pane("score", left, middle - 14, t(`measure.${chosenMeasure.value}`))}
            {pane("difference", middle + 14, width - 14, t("tournament.difference"))}
            {ranked.map((entry, place) => (
              <g key={entry}>
                <text x="0" y={top(place) + (step > LINE ? -8 : 4)}>
                  {entryName(plan, entry)}
                </text>
                <rect
                  class="draggable"
                  y={top(place) - step + 8}
                  width={width}
                  height={step}
                  onPointerUp={() => open(props, entry)}
                />
              </g>
            ))}
          </>
        );
      }}
    </Chart>
  );
}

export function Standings({ run: now, plan }: Omit<Props, "table">) {
  const table = standings.value;
  if (table?.entries.length !== plan.entries.length) return null;
  const props = { run: now, plan, table };
  return (
    <>
      <div class="tournament-bar">
        <Select
          name="measure"
          label={t("tournament.measure")}
          options={MEASURES.map((id) => [id, t(`measure.${id}`)])}
          value={chosenMeasure.value}
          onChange={measure.set}
        />
        <p class="sentence" role="status">
          {rich(...verdictOf(props))}
        </p>
      </div>
      <HeatMap {...props} />
      <small>{t("tournament.key")}</small>
      {table.ranked.length > 0 && <Intervals {...props} />}
    </>
  );
}
