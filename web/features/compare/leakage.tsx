// The wrong way, beside the honest one.

import { readLink } from "../../../formats/link";
import { splitOf } from "../../../formats/split";
import type { Points, Leakage as Result } from "../../../wasm/index";
import { Chart } from "../../kit/charts/chart";
import { CurveChart, PrecisionByChance, seriesOf } from "../../kit/charts/curve-chart";
import { ScoreTable } from "../../kit/charts/score-table";
import { Notes } from "../../kit/notes";
import { AxisTicks } from "../../kit/plot/axis-ticks";
import { boundsOf, padded, viewportOf } from "../../kit/plot/frame";
import { MARKERS, Marker, markerSample, type Role } from "../../kit/plot/markers";
import { rich, t } from "../../kit/text/text";
import { change, scene } from "../../state/document";
import { forModel, points } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { axisNames } from "../../state/names";
import { ownTable } from "../../state/table";

const PURE_NOISE =
  "shape=blobs&points=400&prevalence=0.1&labelNoise=0.5&noiseFeatures=6&sampler=smote&model=knn";
const MOST_DRAWN = 500;

const leakage = query("leakage", () => [
  { ...forModel(scene.value), decision: scene.value.decision },
]);

const few = (rows: number[]): number[] =>
  rows.filter((_, i) => i % Math.ceil(rows.length / MOST_DRAWN) === 0);

function LeakPlot({ result, all }: { result: Result; all: Points }) {
  const real = (label: number): number[] =>
    [...result.train].filter((row) => row < all.inputRows && all.y[row] === label);
  const places = few([...result.leaked.keys()]);
  const layers: [Role, string, number[]][] = [
    ["majority", "leakage.majority", few(real(0))],
    ["intruders", "leakage.leaked", places.map((place) => result.leaked[place])],
    ["minority", "leakage.minority", few(real(1))],
  ];
  return (
    <Chart
      id="leakage"
      title={t("leakage.plot")}
      legend={layers.map(([role, message]) => ({
        name: t(message),
        swatch: markerSample(MARKERS[role]),
      }))}
      widest={1.4}
      summary={t("leakage.share", { share: result.leakedShare })}
      table={() => ({
        columns: [t("leakage.leaked"), t("leakage.minority")],
        total: result.leaked.length,
        rows: places.map((place) => [result.leaked[place], result.parents[place]]),
      })}
      height={(width) => Math.min(width - 6, 330)}
    >
      {(width, height) => {
        const view = viewportOf(padded(boundsOf(all), 0.03), { width, height }, all.units);
        const { x, y } = view;
        const at = (row: number): string =>
          `${x(all.xy[2 * row]).toFixed(1)} ${y(all.xy[2 * row + 1]).toFixed(1)}`;
        return (
          <>
            <rect class="grid" width={width} height={height} rx="8" />
            <AxisTicks view={view} names={axisNames.value} />
            <path
              class="line leak"
              d={places
                .map((place) => `M${at(result.leaked[place])}L${at(result.parents[place])}`)
                .join("")}
            />
            {layers.map(([role, , rows]) =>
              rows.map((row) => (
                <g key={row} transform={`translate(${at(row)}) scale(0.8)`}>
                  <Marker strokes={MARKERS[role]} />
                </g>
              )),
            )}
          </>
        );
      }}
    </Chart>
  );
}

export function Leakage() {
  const [result, all] = [leakage.value, points.value];
  const tryNoise = (): void => change(readLink(PURE_NOISE).scene);
  if (!result || !all) return <Notes notes={[leakage.error]} />;
  const rows = [
    { name: t("leakage.leaky"), look: "leaky", outcome: result.leaky },
    { name: t("leakage.honest"), look: "treatment", outcome: result.honest },
  ];
  const { flattered } = result;
  const values = {
    measure: t(`measure.${flattered}`),
    leaky: result.leaky.measures[flattered ?? "rocAuc"],
    honest: result.honest.measures[flattered ?? "rocAuc"],
    share: result.leakedShare,
    // The last point of a curve flags everything.
    leakyShare: result.leaky.curve.precision.at(-1) ?? 0,
    honestShare: result.honest.curve.precision.at(-1) ?? 0,
  };
  const isRebalanced = values.leakyShare > 1.1 * values.honestShare;
  const isCurrent = [...result.test, ...result.train].every((row) => row < all.y.length);
  return (
    <div class="leakage">
      <p class="wrong-way">{rich("leakage.warning")}</p>
      <p class="sentence" role="status">
        {rich(flattered ? "leakage.finding" : "leakage.level", values)}{" "}
        {scene.value.samplers.length > 0 &&
          rich(result.leaked.length > 0 ? "leakage.share" : "leakage.none", values)}{" "}
        {isRebalanced && rich("leakage.balance", values)}
      </p>
      <div class="curves">
        {isCurrent && <LeakPlot result={result} all={all} />}
        <CurveChart
          kind={flattered === null || flattered === "rocAuc" ? "roc" : "pr"}
          prevalence={values.honestShare}
          series={rows.map(({ name, look, outcome }) => seriesOf(name, look, outcome))}
        >
          {isRebalanced && <PrecisionByChance prevalence={values.leakyShare} />}
        </CurveChart>
      </div>
      <ScoreTable rows={rows} rules={[scene.value.decision.rule]} costPerCase />
      {splitOf(scene.value, ownTable.value?.data) !== "folds" && (
        <p class="note">{t("leakage.atRandom")}</p>
      )}
      <Notes notes={[...result.giveaways, ...result.honest.notes]} />
      <p>
        <button type="button" onClick={tryNoise}>
          {t("leakage.noise")}
        </button>
      </p>
    </div>
  );
}
