// How the chosen synthetic row got its categories.

import { rollups } from "d3-array";
import type { Vote } from "../../../wasm/index";
import { t } from "../../kit/text/text";
import { forPoints, points, shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { featureName, levelName } from "../../state/names";
import { plotted } from "../../state/plot/layers";
import { chosenRow } from "../../state/plot/selection";

const votes = query("votes", () =>
  chosenRow.value !== undefined && points.value?.categories && !plotted.value
    ? [forPoints(shown.value), chosenRow.value]
    : null,
);

function Tally({ feature, chosen, ballots }: Vote) {
  const winner = levelName(feature, chosen);
  const counts = rollups(
    ballots,
    ({ length }) => length,
    (level) => levelName(feature, level),
  ).sort(([a, forA], [b, forB]) => forB - forA || Number(b === winner) - Number(a === winner));
  const [first, ...others] = counts.map(([name, count]) => `${name} × ${count}`);
  return (
    <p>
      {featureName(feature)}: <b>{first}</b>
      {others.map((text) => `, ${text}`)}
      {counts[1]?.[1] === counts[0][1] && ` (${t("votes.tie")})`}
    </p>
  );
}

export function Votes() {
  if (!votes.value?.length || votes.stale) return null;
  return (
    <div class="spot">
      <b>{t("votes", { k: votes.value[0].ballots.length })}</b>
      {votes.value.map((vote) => (
        <Tally key={vote.feature} {...vote} />
      ))}
    </div>
  );
}
