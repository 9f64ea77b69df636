// A reliability diagram: whether a score of 0.3 means three in ten.

import type { Reliability } from "../../../wasm/index";
import { Axes, MARGIN } from "../../kit/charts/axes";
import { Chart } from "../../kit/charts/chart";
import { linearScale, linePath } from "../../kit/charts/scale";
import { LineSwatch, lineSample } from "../../kit/charts/swatch";
import { Notes } from "../../kit/notes";
import { formatNumber } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { treatmentName } from "../../state/names";

const calibration = query("calibration", () => [shown.value]);

const TICKS = [0, 0.25, 0.5, 0.75, 1];

export function Calibration() {
  if (!calibration.value) return <Notes notes={[calibration.error]} />;
  const { treatment, corrected, baseline, shifted, correctionHelps, scoresAreVotes, ...shares } =
    calibration.value;
  const series = [
    { name: treatmentName.value, look: "treatment", bins: treatment },
    { name: t("calibration.corrected"), look: "corrected", bins: shifted && corrected },
    { name: t("calibration.plain"), look: "baseline", bins: shifted && baseline },
  ].filter((each): each is { name: string; look: string; bins: Reliability } => Boolean(each.bins));
  const values = {
    ...shares,
    mean: treatment.meanScore,
    before: treatment.brier,
    after: corrected?.brier,
  };
  const findings = [
    shifted ? "calibration.shifted" : "calibration.finding",
    ...(shifted ? [correctionHelps ? "calibration.helps" : "calibration.harms"] : []),
    ...(scoresAreVotes ? ["calibration.votes"] : []),
  ];
  return (
    <div class="calibration">
      <Chart
        id="calibration"
        title={t("view.calibration")}
        summary={findings.map((key) => t(key, values)).join(" ")}
        legend={series.map(({ name, look, bins }) => ({
          name,
          value: `${t("term.brier")} ${formatNumber(bins.brier, 4)}`,
          swatch: lineSample(look),
        }))}
        hidesLegend
        widest={1.4}
        table={() => ({
          columns: [t("curve.name"), t("calibration.x"), t("calibration.y")],
          rows: series.flatMap(({ name, bins }) =>
            Array.from(bins.predicted, (score, i) => [name, score, bins.observed[i]]),
          ),
        })}
        height={(width) => Math.min(width, 330)}
      >
        {(width, height) => {
          const x = linearScale([0, 1], [MARGIN.left + 8, width - MARGIN.right]);
          const y = linearScale([0, 1], [height - MARGIN.bottom, MARGIN.top]);
          return (
            <>
              <Axes
                x={{ scale: x, ticks: TICKS, label: t("calibration.x") }}
                y={{ scale: y, ticks: TICKS, label: t("calibration.y") }}
              />
              <path class="line chance" d={linePath([0, 1], [0, 1], x, y)} />
              <text x={x(1) - 5} y={y(0) - 6} text-anchor="end">
                {t("calibration.inflated")}
              </text>
              {series.toReversed().map(({ look, bins: { predicted, observed } }) => (
                <g key={look}>
                  <path class={`line ${look}`} d={linePath(predicted, observed, x, y)} />
                  {Array.from(predicted, (score, i) => (
                    <circle
                      key={score}
                      class={`line dot ${look}`}
                      cx={x(score)}
                      cy={y(observed[i])}
                      r="2.5"
                    />
                  ))}
                </g>
              ))}
            </>
          );
        }}
      </Chart>
      <table>
        <thead>
          <tr>
            <td />
            <th>{t("calibration.mean")}</th>
            <th>{t("term.brier")}</th>
          </tr>
        </thead>
        <tbody>
          {series.map(({ name, look, bins }) => (
            <tr key={look}>
              <th scope="row">
                <LineSwatch kind={look} /> {name}
              </th>
              <td>{formatNumber(bins.meanScore, 3)}</td>
              <td>{formatNumber(bins.brier, 4)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{findings.map((key) => [rich(key, values), " "])}</p>
    </div>
  );
}
