// Draws a row's reasons over the plot. It knows the record's vocabulary, and no sampler.

import type { Points, Stage } from "../../../wasm/index";
import type { Pixel } from "../../kit/charts/drag";
import { clamp } from "../../kit/charts/scale";
import { labelPlaces } from "../../kit/plot/labels";
import { MARKERS, Marker } from "../../kit/plot/markers";
import { stagesOf } from "../../kit/plot/picture";
import { linksOf, parentsOf, type Reason, reasonsOf } from "../../kit/plot/reasons";
import { Halo, Spokes } from "../../kit/plot/spokes";
import { formatNumber } from "../../kit/text/format";
import { points } from "../../state/engine/answers";
import { playhead } from "../../state/playhead";
import { moment, plotted, roleOf } from "../../state/plot/layers";
import { chosenRow, chosenSpot, isRowPinned, pixelOf, spotOf } from "../../state/plot/selection";
import { tool } from "../../state/plot/tool";
import { usePlotView } from "../../state/plot/viewport";

const MOST_LINES = 2000;
const MOST_COUNTED = 30;

function usePixels(): (shown: Points, row: number) => Pixel {
  const view = usePlotView();
  return ({ xy }, row) => pixelOf(spotOf(xy, row), view);
}

function Links({ shown, reason }: { shown: Points; reason?: Reason }) {
  const at = usePixels();
  if (!reason) return null;
  const { stage, place } = reason;
  return (
    <Spokes
      from={at(shown, stage.order[place])}
      to={linksOf(reason)
        .slice(0, MOST_LINES)
        .map((row) => at(shown, row))}
      // With more features, what is near in fact need not be near on the plot.
      encircled={stage.links.nearest && shown.features <= 2}
    />
  );
}

const hasLinks = ({ stage }: Reason): boolean => stage.links.width > 0;

/** A new row's segment. As `progress` runs to 1: the parent's neighbours, the pick, then the slide. */
function Birth({ shown, row, progress = 1 }: { shown: Points; row: number; progress?: number }) {
  const at = usePixels();
  const parents = parentsOf(shown, row);
  if (!parents) return null;
  const from = at(shown, parents.parent);
  if (parents.neighbor < 0) return <Halo at={from} r={9 + 14 * (1 - progress)} />;
  const [to, child] = [at(shown, parents.neighbor), at(shown, row)];
  const slid = clamp((progress - 0.55) / 0.35, 0, 1);
  const sliding = from.map((start, axis) => start + slid * (child[axis] - start));
  const born = stagesOf(shown).findIndex(
    ({ effect, order }) => effect === "create" && order[order.length - 1] >= row,
  );
  const choice = reasonsOf(shown, parents.parent, { stage: born, visited: 0 }).findLast(hasLinks);
  return (
    <>
      {chosenRow.value !== row && <Links shown={shown} reason={choice} />}
      <Halo at={from} r={8} />
      {progress > 0.3 && (
        <>
          <path class="segment" d={`M${from}L${to}`} />
          <Halo at={to} r={8} />
        </>
      )}
      {progress > 0.55 && (
        <g transform={`translate(${sliding}) scale(1.7)`}>
          <circle r="4" fill="var(--paper)" />
          <Marker strokes={MARKERS.synthetic} />
        </g>
      )}
    </>
  );
}

function Groups({ shown, stage }: { shown: Points; stage: Stage }) {
  const at = usePixels();
  const view = usePlotView();
  return stage.groups.map(({ rows, centre, sizeAfter }, place) => {
    const middle = pixelOf([centre[0], centre[1]], view);
    const stride = Math.ceil(rows.length / 400);
    const members = [...rows].filter((_, i) => i % stride === 0);
    return (
      <g key={place} class={shown.y[rows[0]] ? "group minority" : "group"}>
        <path d={members.map((row) => `M${middle}L${at(shown, row)}`).join("")} />
        <text x={middle[0]} y={middle[1]}>
          {formatNumber(rows.length)} → {formatNumber(sizeAfter)}
        </text>
      </g>
    );
  });
}

/** The stage in the player: its groups, the pairs that it has found, and the row that it has reached. */
export function StageEvidence() {
  const at = usePixels();
  const shown = points.value;
  if (!shown || !moment.value) return null;
  const stages = stagesOf(shown);
  const stage = stages[moment.value.stage];
  const done = Math.min(playhead.value?.done ?? 0, stage.order.length);
  const place = Math.max(0, Math.ceil(done) - 1);
  const row = stage.order[place];
  const step = shown.steps.find((each) => each.stages.includes(stage));
  const grouping = step?.stages.find((each) => each.groups.length > 0);
  const isPaired = stage.links.width === 1;
  const pairs = isPaired ? [...stage.order.subarray(Math.max(0, place - MOST_LINES), place)] : [];
  const first = place - pairs.length;
  return (
    <>
      {grouping && <Groups shown={shown} stage={grouping} />}
      <path
        class={stage.links.nearest ? "pairs close" : "pairs"}
        d={pairs
          .map((each, i) => `M${at(shown, each)}L${at(shown, stage.links.rows[first + i])}`)
          .join("")}
      />
      {row !== undefined &&
        chosenRow.value === undefined &&
        (stage.effect === "create" ? (
          <Birth shown={shown} row={row} progress={done - place} />
        ) : (
          <>
            <Links shown={shown} reason={{ stage, place }} />
            <Halo at={at(shown, row)} r={9} />
          </>
        ))}
    </>
  );
}

/** What removed a row matters most. Otherwise it is what first judged it. */
export function decisiveReason(shown: Points, row: number): Reason | undefined {
  const reasons = reasonsOf(shown, row, moment.value).filter(hasLinks);
  return reasons.find(({ stage }) => stage.effect === "remove") ?? reasons[0];
}

/** Pales all but a pinned row and its neighbours, which are numbered where there is room. */
function Countable({ shown, reason }: { shown: Points; reason: Reason }) {
  const [at, { width, height }] = [usePixels(), usePlotView()];
  const rows = [reason.stage.order[reason.place], ...linksOf(reason)];
  if (rows.length > MOST_COUNTED) return null;
  const [centre, ...others] = rows.map((row) => at(shown, row));
  const hasRoom = others.some(([x, y]) => Math.hypot(x - centre[0], y - centre[1]) > 50);
  return (
    <>
      <rect width={width} height={height} fill="var(--paper)" opacity="0.6" />
      {rows.map((row) => (
        <g key={row} transform={`translate(${at(shown, row)})`}>
          <Marker
            strokes={MARKERS[roleOf(row) ?? "majority"].map((each) => ({ ...each, opacity: 1 }))}
          />
        </g>
      ))}
      {hasRoom &&
        labelPlaces(centre, others).map(
          (label, place) =>
            label && (
              <g key={place} class="rank">
                <path d={`M${others[place]}L${label}`} />
                <circle cx={label[0]} cy={label[1]} r="7" />
                <text x={label[0]} y={label[1] + 4} text-anchor="middle">
                  {place + 1}
                </text>
              </g>
            ),
        )}
    </>
  );
}

/** The reasons of the row under the pointer or the keyboard. */
export function ChosenEvidence() {
  const [shown, row, spot, view] = [points.value, chosenRow.value, chosenSpot.value, usePlotView()];
  if (!spot) return null;
  const pixel = pixelOf(spot, view);
  if (row === undefined) return <path class="crosshair" d={`M${pixel}m-8 0h16m-8-8v16`} />;
  if (!shown || plotted.value) return <Halo at={pixel} r={9} />;
  const reason = decisiveReason(shown, row);
  return (
    <>
      {reason && isRowPinned.value && !tool.value && <Countable shown={shown} reason={reason} />}
      <Links shown={shown} reason={reason} />
      <Birth shown={shown} row={row} />
      <Halo at={pixel} r={9} />
    </>
  );
}
