// An ensemble's training, round by round.
import "./models.css";
import { useSignalEffect } from "@preact/signals";
import { range } from "d3-array";
import type { Portrait } from "../../../wasm/index";
import type { Stepper } from "../../kit/charts/chart";
import { Chart } from "../../kit/charts/chart";
import { dragHandlers } from "../../kit/charts/drag";
import { sizeToFit } from "../../kit/charts/lettering";
import { clamp, linearScale, linePath } from "../../kit/charts/scale";
import { lineSample } from "../../kit/charts/swatch";
import { formatNumber } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { forModel, shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { movePlayhead, round } from "../../state/playhead";
import { pause, roundsRun } from "../../state/timeline";

type Column = keyof Portrait["rounds"];

/** All the rounds, while the other views stop at the one on show. */
const whole = query("portrait", () => [forModel({ ...shown.value, model: scene.value.model })]);

const PANES: Column[][] = [["error"], ["vote"], ["trainingError", "bound"], ["minorityShare"]];
const [TOP, GAP, PANE_HEIGHT] = [30, 14, 84];

export function Rounds() {
  useSignalEffect(() => {
    roundsRun.value = whole.value?.rounds.vote.length;
    return () => {
      roundsRun.value = undefined;
    };
  });
  const rounds = whole.value?.rounds;
  const count = rounds?.vote.length;
  if (!("rounds" in scene.value.model)) return <p class="note">{t("rounds.none")}</p>;
  if (!rounds || !count) return null;
  const now = Math.min(round.value ?? count, count);
  const panes = PANES.filter(([first]) => !Number.isNaN(rounds[first][0]));
  const columns = panes.flat();
  const numbers = range(1, count + 1);
  const valuesOf = (pane: Column[]): string =>
    pane.map((id) => formatNumber(rounds[id][now - 1], 2)).join(" ≤ ");
  const stepper: Stepper = {
    label: t("parameter.rounds"),
    text: formatNumber(now),
    place: now - 1,
    last: count - 1,
    onPlace(place) {
      pause();
      movePlayhead({ chapter: "train", done: place + 1 });
    },
  };
  return (
    <Chart
      id="rounds"
      title={t("rounds.title", { round: now, count })}
      summary={panes.map((pane) => `${t(`rounds.${pane[0]}`)} ${valuesOf(pane)}`).join(", ")}
      legend={
        columns.includes("bound")
          ? [{ name: t("rounds.bound"), swatch: lineSample("round-bound") }]
          : undefined
      }
      table={() => ({
        columns: [t("parameter.rounds"), ...columns.map((id) => t(`rounds.${id}`))],
        rows: numbers.map((number) => [number, ...columns.map((id) => rounds[id][number - 1])]),
      })}
      height={(width) => (width < 520 && panes.length > 2 ? 2 : 1) * PANE_HEIGHT}
      widest={3}
      stepper={stepper}
    >
      {(width, height) => {
        const across = height > 1.5 * PANE_HEIGHT ? 2 : panes.length;
        const paneHeight = height / Math.ceil(panes.length / across);
        const bottom = paneHeight - 18;
        const paneWidth = (width + GAP) / across - GAP;
        const x = linearScale([1, Math.max(count, 2)], [2, paneWidth - 2]);
        const seek = dragHandlers(([pixel]) =>
          stepper.onPlace(clamp(Math.round(x.invert(pixel)), 1, count) - 1),
        );
        return panes.map((pane, place) => {
          const least = { error: 0.5, minorityShare: 1 }[pane[0] as string] ?? 1e-9;
          const y = linearScale(
            [0, Math.max(least, ...pane.flatMap((id) => [...rounds[id]]))],
            [bottom, TOP],
          );
          const corner = [
            (place % across) * (paneWidth + GAP),
            Math.floor(place / across) * paneHeight,
          ];
          return (
            <g key={pane[0]} transform={`translate(${corner})`}>
              <text y="10" font-size={sizeToFit(t(`rounds.${pane[0]}`), paneWidth)}>
                {t(`rounds.${pane[0]}`)}
              </text>
              <text x={paneWidth} y={TOP - 3} text-anchor="end" font-size="9">
                {formatNumber(y.domain[1], 2)}
              </text>
              <text y={bottom + 11} font-size="9">
                {t("rounds.first")}
              </text>
              <text x={paneWidth} y={bottom + 11} text-anchor="end" font-size="9">
                {formatNumber(count)}
              </text>
              <text y="24" class="value">
                {valuesOf(pane)}
              </text>
              <path
                class="grid"
                d={`M0 ${TOP}H${paneWidth}M0 ${bottom}H${paneWidth}M${x(now)} ${TOP}V${bottom}`}
              />
              {pane.map((id) => (
                <path key={id} class={`line round-${id}`} d={linePath(numbers, rounds[id], x, y)} />
              ))}
              <circle class="line dot" cx={x(now)} cy={y(rounds[pane[0]][now - 1])} r="3" />
              <rect class="draggable sideways" width={paneWidth} height={bottom} {...seek} />
            </g>
          );
        });
      }}
    </Chart>
  );
}
