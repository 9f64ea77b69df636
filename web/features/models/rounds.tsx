// An ensemble's training, round by round.
import "./models.css";
import { useSignalEffect } from "@preact/signals";
import { range } from "d3-array";
import type { Portrait } from "../../../wasm/index";
import { Chart } from "../../kit/charts/chart";
import { dragHandlers } from "../../kit/charts/drag";
import { clamp, linearScale, linePath } from "../../kit/charts/scale";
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
const [TOP, BOTTOM, GAP] = [30, 66, 14];

export function Rounds() {
  useSignalEffect(() => {
    roundsRun.value = whole.value?.rounds.vote.length;
    return () => {
      roundsRun.value = undefined;
    };
  });
  const rounds = whole.value?.rounds;
  const count = rounds?.vote.length;
  if (!rounds || !count) return null;
  const now = Math.min(round.value ?? count, count);
  const panes = PANES.filter(([first]) => !Number.isNaN(rounds[first][0]));
  const columns = panes.flat();
  const numbers = range(1, count + 1);
  const valuesOf = (pane: Column[]): string =>
    pane.map((id) => formatNumber(rounds[id][now - 1], 2)).join(" ≤ ");
  return (
    <Chart
      id="rounds"
      title={t("rounds.title", { round: now, count })}
      summary={panes.map((pane) => `${t(`rounds.${pane[0]}`)} ${valuesOf(pane)}`).join(", ")}
      table={() => ({
        columns: [t("parameter.rounds"), ...columns.map((id) => t(`rounds.${id}`))],
        rows: numbers.map((number) => [number, ...columns.map((id) => rounds[id][number - 1])]),
      })}
      height={(width) => (width < 460 && panes.length > 2 ? 2 : 1) * (BOTTOM + 6)}
    >
      {(width) => {
        const across = width < 460 ? 2 : panes.length;
        const paneWidth = (width + GAP) / across - GAP;
        const x = linearScale([1, Math.max(count, 2)], [2, paneWidth - 2]);
        const seek = dragHandlers(([pixel]) => {
          pause();
          movePlayhead({ chapter: "train", done: clamp(Math.round(x.invert(pixel)), 1, count) });
        });
        return panes.map((pane, place) => {
          const least = { error: 0.5, minorityShare: 1 }[pane[0] as string] ?? 1e-9;
          const y = linearScale(
            [0, Math.max(least, ...pane.flatMap((id) => [...rounds[id]]))],
            [BOTTOM, TOP],
          );
          const corner = [
            (place % across) * (paneWidth + GAP),
            Math.floor(place / across) * (BOTTOM + 6),
          ];
          return (
            <g key={pane[0]} transform={`translate(${corner})`}>
              <text y="10">{t(`rounds.${pane[0]}`)}</text>
              <text y="23" class="value">
                {valuesOf(pane)}
              </text>
              <path
                class="grid"
                d={`M0 ${TOP}H${paneWidth}M0 ${BOTTOM}H${paneWidth}M${x(now)} ${TOP}V${BOTTOM}`}
              />
              {pane.map((id) => (
                <path key={id} class={`line round-${id}`} d={linePath(numbers, rounds[id], x, y)} />
              ))}
              <circle class="line dot" cx={x(now)} cy={y(rounds[pane[0]][now - 1])} r="3" />
              <rect class="draggable sideways" width={paneWidth} height={BOTTOM} {...seek} />
            </g>
          );
        });
      }}
    </Chart>
  );
}
