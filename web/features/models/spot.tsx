// Why the model scores the chosen spot as it does.
import "./models.css";
import type { ComponentType } from "preact";
import type { Explanation, Value } from "../../../wasm/index";
import { Spokes } from "../../kit/plot/spokes";
import { formatNumber } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { forModel, points, shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { classNames, featureName, levelName } from "../../state/names";
import { plotted } from "../../state/plot/layers";
import {
  chosenRow,
  chosenSpot,
  freeSpot,
  hoveredRow,
  isRowPinned,
  pixelOf,
  spotOf,
} from "../../state/plot/selection";
import { threshold } from "../../state/plot/surfaces";
import { usePlotView } from "../../state/plot/viewport";
import { ownTable } from "../../state/table";
import { regionPath } from "./insides";

const MOST_FACTORS = 6;

const explanation = query("explain", () =>
  chosenSpot.value && (hoveredRow.value === undefined || isRowPinned.value)
    ? [forModel(shown.value), ...chosenSpot.value]
    : null,
);

function Bayes({ values, lines, score }: Explanation) {
  const row = (name: string, minority: Value, majority: Value) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      <td>{formatNumber(Number(minority))}</td>
      <td>{formatNumber(Number(majority))}</td>
    </tr>
  );
  const count = lines.length - MOST_FACTORS;
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            <th>{classNames.value.minority}</th>
            <th>{classNames.value.majority}</th>
          </tr>
        </thead>
        <tbody>
          {row(t("bayes.prior"), values.minorityPrior, values.majorityPrior)}
          {lines
            .slice(0, MOST_FACTORS)
            .map((line) =>
              row(
                `× ${featureName(Number(line.feature))}${line.ofGaps ? ` (${t("level.missing")}?)` : ""}`,
                line.minority,
                line.majority,
              ),
            )}
          {count > 0 && (
            <tr>
              <td colspan={3}>{t("spot.moreFeatures", { count })}</td>
            </tr>
          )}
          {row(`= ${t("bayes.product")}`, values.minority, values.majority)}
        </tbody>
      </table>
      {values.minority + values.majority > 0 && <p>{rich("spot.bayes", { ...values, score })}</p>}
    </>
  );
}

function Path({ values, lines, score }: Explanation) {
  const question = ({ feature, above, value, level, is }: Record<string, Value>): string =>
    `${featureName(Number(feature))} ${
      level === undefined
        ? `${above ? ">" : "≤"} ${formatNumber(Number(value))}`
        : `${is ? "=" : "≠"} ${levelName(Number(feature), Number(level))}`
    }`;
  return (
    <>
      <p>{lines.map(question).join(" → ")}</p>
      <p>{rich("spot.path", { count: values.rows, score })}</p>
    </>
  );
}

/** A bar for each member, as tall as its vote: above the line for the minority, below for the majority. */
function Votes({ values, lines }: Explanation) {
  const tallest = Math.max(...lines.map(({ vote }) => Number(vote)));
  const bars = (share: (score: number) => number): string =>
    lines
      .map(
        ({ vote, score }, i) => `M${i + 0.5} 0v${(share(Number(score)) * Number(vote)) / tallest}`,
      )
      .join("");
  return (
    <>
      <svg
        class="votes"
        viewBox={`0 -1 ${lines.length} 2`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <path stroke="var(--minority)" d={bars((score) => -score)} />
        <path stroke="var(--majority)" d={bars((score) => 1 - score)} />
      </svg>
      <p>{rich("spot.votes", values)}</p>
    </>
  );
}

const Words = ({ kind, values, score }: Explanation) => (
  <p>{rich(`spot.${kind}`, { ...values, score })}</p>
);

const TELLERS: Partial<Record<Explanation["kind"], ComponentType<Explanation>>> = {
  bayes: Bayes,
  path: Path,
  votes: Votes,
};

export function SpotStory() {
  const why = explanation.value;
  // Off the plot a table's row has values of its own, so the spot's score would not be the row's.
  const isOtherThanRow =
    ownTable.value && chosenRow.value !== undefined && (points.value?.features ?? 2) > 2;
  if (!why || threshold.value === undefined || isOtherThanRow) return null;
  const Teller = TELLERS[why.kind] ?? Words;
  return (
    <div class="spot">
      <b>
        {t(why.score >= threshold.value ? "spot.flagged" : "spot.unflagged", { score: why.score })}
      </b>
      <Teller {...why} />
      {(points.value?.features ?? 2) > 2 && <small>{t("spot.slice")}</small>}
    </div>
  );
}

export function SpotMarks() {
  const view = usePlotView();
  const [why, spot, all] = [explanation.value, freeSpot.value, points.value];
  if (!why || !spot || !all) return null;
  const neighbors = plotted.value
    ? []
    : [...why.rows].map((row) => pixelOf(spotOf(all.xy, row), view));
  return (
    <>
      {why.leaf && <path class="reach" d={regionPath(why.leaf, view)} />}
      <Spokes from={pixelOf(spot, view)} to={neighbors} encircled={all.features <= 2} />
    </>
  );
}
