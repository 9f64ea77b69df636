// Lines and bands among the curves.

import { computed, effect } from "@preact/signals";
import { range } from "d3-array";
import { useContext } from "preact/hooks";
import { GUIDES } from "../../../formats/view";
import type { CurveBand, Outcome, Scene } from "../../../wasm/index";
import { CurvePlane, type Plane } from "../../kit/charts/curve-chart";
import { sizeToFit } from "../../kit/charts/lettering";
import { linePath } from "../../kit/charts/scale";
import { Checkbox } from "../../kit/controls/fields";
import { Notes } from "../../kit/notes";
import { t } from "../../kit/text/text";
import { settled, whileWatched } from "../../kit/watched";
import { forModel, results, shown } from "../../state/engine/answers";
import { runErrand } from "../../state/engine/errands";
import { attempts } from "../../state/engine/query";
import { guides } from "../../state/keys";
import { isTreated, treatmentName } from "../../state/names";
import { guideLines } from "./answers";

const bandCalls = computed(() => {
  const { data, decision } = shown.value;
  const treated: Scene = {
    ...forModel(shown.value),
    decision: { deployment: decision.deployment },
  };
  const plain =
    data?.scores === undefined ? { samplers: [] } : { data: { ...data, scores: data.baseline } };
  const scenes = [treated, ...(isTreated.value ? [{ ...treated, ...plain }] : [])];
  return JSON.stringify(
    guides.has("band") ? scenes.map((each) => ({ name: "band", args: [each] })) : [],
  );
});
const stillCalls = settled(() => bandCalls.value, 60);

/** The treatment's and the baseline's. They take many fits, so they come from spare workers. */
const bands = whileWatched<(CurveBand | undefined)[]>([], (result) =>
  effect(() => {
    void attempts.value;
    result.value = [];
    if (stillCalls.value !== bandCalls.value) return;
    return runErrand<"band">(JSON.parse(bandCalls.value), (replies) => {
      result.value = replies.map((reply) => reply?.value);
    });
  }),
);

function bandPath({ kind, x, y }: Plane, { fpr, recall, low, high }: CurveBand): string {
  const [places, edge] = kind === "roc" ? [fpr, "tpr" as const] : [recall, "precision" as const];
  return `${linePath([...places, ...places.toReversed()], [...low[edge], ...high[edge].toReversed()], x, y)}z`;
}

/** The part within the chart of a straight line through the point. A logarithmic axis bends it. */
function slopePath({ x, y }: Plane, { fpr, tpr }: Outcome["point"], slope: number): string {
  if (!Number.isFinite(slope)) return `M${x(fpr)} ${y(0)}V${y(1)}`;
  const [from, to] =
    slope > 0 ? [Math.max(0, fpr - tpr / slope), Math.min(1, fpr + (1 - tpr) / slope)] : [0, 1];
  const rates = range(61).map((i) => from + (to - from) * (i / 60) ** 3);
  return linePath(
    rates,
    rates.map((rate) => tpr + slope * (rate - fpr)),
    x,
    y,
  );
}

export function Guides() {
  const plane = useContext(CurvePlane);
  const [lines, point] = [guideLines.value, results.value?.treatment.point];
  if (!plane || !lines || !point) return null;
  const { kind, x, y } = plane;
  const slopes = Object.entries({ tangent: lines.tangentSlope, cost: lines.equalCostSlope }).filter(
    ([id]) => kind === "roc" && guides.has(id),
  );
  const contours = kind === "pr" && guides.has("f1") ? lines.equalF1 : [];
  return (
    <>
      {bands.value.map(
        (band, place) =>
          band && (
            <path
              key={place}
              class="band"
              fill={`var(--${place ? "baseline" : "treatment"})`}
              d={bandPath(plane, band)}
            />
          ),
      )}
      {slopes.map(([id, slope], place) => (
        <g key={id}>
          <path class={`line guide-${id}`} d={slopePath(plane, point, slope)} />
          <text
            x={x(1) - 4}
            y={y(0) - 5 - 13 * place}
            text-anchor="end"
            font-size={sizeToFit(t(`guide.${id}.label`, { slope }), x(1) - x.range[0] - 6)}
          >
            {t(`guide.${id}.label`, { slope })}
          </text>
        </g>
      ))}
      {contours.map(({ f1, recall, precision }) => (
        <g key={f1}>
          <path class="line guide-f1" d={linePath(recall, precision, x, y)} />
          <text
            x={x(1) - 2}
            y={y(precision[precision.length - 1]) - 6}
            text-anchor="end"
            font-size="9"
          >
            {t("guide.f1.label", { f1 })}
          </text>
        </g>
      ))}
    </>
  );
}

export function GuideChoices() {
  const [band] = bands.value;
  return (
    <fieldset>
      <legend>
        <b>{t("view.guides")}</b>
      </legend>
      {GUIDES.map((id) => (
        <Checkbox
          key={id}
          label={t(`guide.${id}`)}
          checked={guides.has(id)}
          onChange={() => guides.toggle(id)}
        />
      ))}
      <p class="muted" role="status">
        {band &&
          t(shown.value.data?.shape ? "guide.band.finding" : "guide.band.finding.fixed", {
            name: treatmentName.value,
            samples: band.samples,
            low: band.low.averagePrecision,
            high: band.high.averagePrecision,
          })}
      </p>
      <Notes notes={band?.notes ?? []} />
    </fieldset>
  );
}
