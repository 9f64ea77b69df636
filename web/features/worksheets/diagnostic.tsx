// A diagnostic test whose results come in bands.

import { computed } from "@preact/signals";
import { T4_COUNTS } from "../../../formats/lessons/t4";
import { readValue } from "../../../formats/scene";
import { DEPLOYMENT } from "../../../formats/view";
import type { Cells } from "../../../formats/worksheet";
import type { Diagnosis } from "../../../wasm/index";
import { CurvePair } from "../../kit/charts/curve-chart";
import type { Owner } from "../../kit/controls/parameter";
import { ParameterControl } from "../../kit/controls/parameter";
import { Notes } from "../../kit/notes";
import { Scroller } from "../../kit/scroller";
import { formatNumber } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { query } from "../../state/engine/query";
import { parts } from "../../state/keys";
import { cellsOf, counted, Grid } from "./grid";
import { bands, cutoff, pretest } from "./keys";

function example(): Cells {
  const [header, names] = cellsOf("diagnostic.t4");
  return [
    header,
    ...T4_COUNTS.map(({ positive, negative }, band) => [names[band], positive, negative]),
  ];
}

const table = computed((): Cells => (bands.value ? JSON.parse(bands.value) : example()));
const rows = computed(() => table.value.slice(1));
const badCount = computed(() =>
  rows.value.flatMap((row) => row.slice(1)).find((cell) => typeof cell === "string"),
);

/** The worksheet's own, except in a figure that has the scene's control for it. */
const prevalence = computed(() =>
  parts.has("deployment")
    ? scene.value.decision.deployment
    : (readValue(DEPLOYMENT, pretest.value) ?? DEPLOYMENT.default),
);

export function Pretest() {
  const owner: Owner = {
    id: "",
    parameters: [DEPLOYMENT],
    settings: { deployment: prevalence.value },
    change: ({ deployment }, gesture) =>
      pretest.set(deployment === DEPLOYMENT.default ? "" : String(deployment), gesture),
  };
  return (
    <div>
      <ParameterControl owner={owner} parameter={DEPLOYMENT} />
    </div>
  );
}

const diagnosis = query("diagnose", () => {
  const counts = rows.value.map(([, positive, negative]) => ({
    positive: Number(positive),
    negative: Number(negative),
  }));
  return badCount.value === undefined ? [counts, { deployment: prevalence.value }] : null;
});

/** The place of the last band that counts as positive. */
const lastPositive = computed(() => Math.min(Number(cutoff.value || 1), rows.value.length) - 1);

const COLUMNS = ["recall", "specificity", "precision", "npv"] as const;

function Findings({ result }: { result: Diagnosis }) {
  const { measures } = result.bands[lastPositive.value];
  const point = {
    fpr: measures.falsePositiveRate,
    tpr: measures.recall,
    precision: measures.precision,
  };
  const { curve, rocAuc } = result;
  return (
    <>
      <Scroller label={t("diagnostic.findings")}>
        <table>
          <thead>
            <tr>
              <th>{t("diagnostic.cutoff")}</th>
              {COLUMNS.map((id) => (
                <th key={id}>{t(`diagnostic.${id}`)}</th>
              ))}
              <th>{t("diagnostic.ratio")}</th>
            </tr>
          </thead>
          <tbody>
            {result.bands.map((band, place) => (
              <tr key={place} class={place === lastPositive.value ? "used" : undefined}>
                <th scope="row">
                  <label class="checkbox">
                    <input
                      type="radio"
                      name="cutoff"
                      checked={place === lastPositive.value}
                      onChange={() => cutoff.set(String(place + 1))}
                    />
                    {rows.value[place][0] || place + 1}
                  </label>
                </th>
                {COLUMNS.map((id) => (
                  <td key={id}>{formatNumber(band.measures[id], 2)}</td>
                ))}
                <td>{formatNumber(band.likelihoodRatio)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p role="status">
        {rich("diagnostic.finding", {
          ...measures,
          prevalence: result.prevalence,
          rocAuc,
          grade: t(`grade.${result.grade}`),
        })}
      </p>
      <CurvePair
        prevalence={result.prevalence}
        series={[
          { name: String(table.value[0][0]), look: "treatment", curve, point, areas: result },
        ]}
        hidesLegend
        caption={t("diagnostic.caption", {
          name: String(table.value[0][0]),
          prevalence: result.prevalence,
        })}
        dotName={`${t("diagnostic.cutoff")} ${rows.value[lastPositive.value][0]}`}
        stepper={{
          label: t("diagnostic.cutoff"),
          text: String(rows.value[lastPositive.value][0]),
          place: lastPositive.value,
          last: rows.value.length - 1,
          onPlace: (place) => cutoff.set(String(place + 1), "cutoff"),
        }}
        // Band n has the score -n.
        onPick={(place) => cutoff.set(String(1 - curve.thresholds[place]), "cutoff")}
      />
    </>
  );
}

export function Diagnostic() {
  const result = diagnosis.value;
  const text = badCount.value;
  return (
    <div class="sheet">
      <div>
        <Grid
          label={t("diagnostic.table")}
          cells={table.value}
          firstRow={1}
          blank={["", 0, 0]}
          onChange={(next, gesture) => bands.set(JSON.stringify(counted(next, 0)), gesture)}
        />
        {bands.value ? (
          <button type="button" class="link" onClick={() => bands.set("")}>
            {t("grid.restore")}
          </button>
        ) : (
          <small>{t("diagnostic.source")}</small>
        )}
      </div>
      <div>
        {text !== undefined && (
          <p class="note" role="alert">
            {text.trim() ? t("grid.notCount", { text }) : t("grid.blank")}
          </p>
        )}
        <Notes notes={[diagnosis.error]} />
        {result?.bands.length === rows.value.length && <Findings result={result} />}
      </div>
    </div>
  );
}
