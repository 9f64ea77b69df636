// The entries in order, each with its interval and its difference from no treatment.

import { extent, ticks } from "d3-array";
import type { Interval } from "../../../wasm/index";
import { Chart } from "../../kit/charts/chart";
import { sizeToFit, textWidth } from "../../kit/charts/lettering";
import { linearScale } from "../../kit/charts/scale";
import { entryName, isShown } from "../../kit/text/entries";
import { measureText } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { openEntry } from "../../state/tournament";
import type { Ranked } from "./ranked";
import { captionOf } from "./ranked";

const LINE = 17;

const hasEnds = ({ low }: Interval): boolean => !Number.isNaN(low);

export function Intervals(props: Ranked & { summary: string }) {
  const { run, plan, table, measure, summary } = props;
  const ranked = [...table.ranked].filter((entry) => isShown(plan, entry));
  const text = (value: number): string => measureText(measure, value);
  const span = (each: Interval): string =>
    text(each.mean) + (hasEnds(each) ? ` (${text(each.low)} … ${text(each.high)})` : "");
  // An entry that only repeats no treatment is not counted as a rival, and stands where that does.
  const contends = (entry: number): boolean =>
    table.contenders.includes(entry) ||
    (table.entries[entry].verdict === "same" && table.contenders.includes(entry % plan.models));
  const longestName = Math.max(...ranked.map((entry) => textWidth(entryName(plan, entry))));
  // Where the names would leave too little room, each goes above its marks.
  const lineHeight = (width: number): number => (longestName + 16 > width / 2 ? 28 : LINE);
  const draw = (width: number, height: number) => {
    const step = lineHeight(width);
    const left = step > LINE ? 8 : Math.min(longestName + 16, width / 2);
    const middle = (left + width) / 2;
    const top = (place: number): number => 20 + step * (place + 1) - 7;
    // Where names lie between the rows, a gridline breaks for them.
    const gridline = (across: number): string =>
      step > LINE
        ? ranked.map((_, place) => `M${across} ${top(place) - 5}v12`).join("")
        : `M${across} 18V${height - 16}`;
    const pane = (part: "score" | "difference", from: number, to: number, title: string) => {
      const all = ranked.flatMap((entry) => {
        const { mean, low, high } = table.entries[entry][part];
        return [mean, low, high];
      });
      const [low = 0, high = 1] = extent([...all, ...(part === "score" ? [] : [0])]);
      const x = linearScale([low, high > low ? high : low + 1], [from, to]);
      return (
        <g>
          <text class="value" x={from} y="11" font-size={sizeToFit(title, to - from + 20, 600)}>
            {title}
          </text>
          {ticks(...x.domain, (to - from) / 70).map((tick) => (
            <g key={tick}>
              <path class={tick === 0 ? "line chance" : "grid"} d={gridline(x(tick))} />
              <text x={x(tick)} y={height - 3} text-anchor="middle">
                {t("parameter.value", { value: tick })}
              </text>
            </g>
          ))}
          {ranked.map((entry, place) => {
            const { [part]: interval, verdict } = table.entries[entry];
            const isSolid =
              part === "score" ? contends(entry) : verdict === "better" || verdict === "worse";
            if (Number.isNaN(interval.mean) || (part === "difference" && entry < plan.models))
              return null;
            return (
              <g key={entry} class={`interval ${isSolid ? "solid" : ""}`}>
                {hasEnds(interval) && (
                  <path d={`M${x(interval.low)} ${top(place)}H${x(interval.high)}`} />
                )}
                <circle cx={x(interval.mean)} cy={top(place)} r="3" />
              </g>
            );
          })}
        </g>
      );
    };
    return (
      <>
        {pane("score", left, middle - 14, t(`measure.${measure}`))}
        {pane("difference", middle + 14, width - 14, t("tournament.difference"))}
        {ranked.map((entry, place) => (
          <g key={entry}>
            <text
              x="0"
              y={top(place) + (step > LINE ? -8 : 4)}
              font-size={11 * Math.min(1, width / longestName)}
            >
              {entryName(plan, entry)}
            </text>
            <rect
              class="draggable"
              y={top(place) - step + 8}
              width={width}
              height={step}
              onPointerUp={() => openEntry(run, plan, entry)}
            />
          </g>
        ))}
      </>
    );
  };
  return (
    <>
      <Chart
        id="tournament"
        title={t("tournament.ranking")}
        hint={t("tournament.intervals")}
        caption={`${captionOf(props)} · ${t("tournament.intervals")}`}
        summary={summary}
        table={() => ({
          columns: [t("tournament.entry"), t(`measure.${measure}`), t("tournament.difference")],
          rows: ranked.map((entry) => [
            entryName(plan, entry),
            span(table.entries[entry].score),
            span(table.entries[entry].difference),
          ]),
        })}
        height={(width) => 40 + lineHeight(width) * ranked.length}
      >
        {draw}
      </Chart>
      {ranked.some((entry) => !hasEnds(table.entries[entry].score)) && (
        <small>{t("tournament.noInterval")}</small>
      )}
    </>
  );
}
