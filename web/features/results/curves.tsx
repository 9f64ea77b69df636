// The scene's own two curves, beside its yardsticks.
import { signal } from "@preact/signals";
import type { Outcome } from "../../../wasm/index";
import { CurveChart, type CurveKind, type Series } from "../../kit/charts/curve-chart";
import { Legend } from "../../kit/charts/swatch";
import { roundNumberIn } from "../../kit/controls/stops";
import { Slot } from "../../kit/feature";
import { FLAG_NOTHING } from "../../kit/text/format";
import { t } from "../../kit/text/text";
import { changeDecision } from "../../state/document";
import { results } from "../../state/engine/answers";
import { listKey, oneOf } from "../../state/keys";
import { baselineName, isTreated, treatmentName } from "../../state/names";

export const GUIDES = ["tangent", "cost", "log", "f1", "band"];
export const guides = listKey("guides", oneOf(...GUIDES));

/** The place on the treatment's curve that the pointer is near, in either chart. */
const hovered = signal<number | undefined>(undefined);

export function setThreshold(threshold: number): void {
  changeDecision({ rule: "manual", threshold: Math.min(threshold, FLAG_NOTHING) }, "threshold");
}

export function seriesOf(name: string, look: string, { curve, measures }: Outcome): Series {
  return { name, look, curve, areas: measures };
}

function sceneSeries(): Series[] {
  if (!results.value) return [];
  const { treatment, baseline, best } = results.value;
  return [
    ...(best ? [seriesOf(t("legend.best"), "best", best)] : []),
    ...(isTreated.value ? [seriesOf(baselineName.value, "baseline", baseline)] : []),
    { ...seriesOf(treatmentName.value, "treatment", treatment), point: treatment.point },
  ];
}

export const CurveLegend = () => <Legend entries={sceneSeries().toReversed()} />;

function SceneCurves({ kind }: { kind: CurveKind }) {
  if (!results.value) return null;
  const { treatment, prevalence } = results.value;
  const { thresholds } = treatment.curve;
  return (
    <CurveChart
      kind={kind}
      series={sceneSeries()}
      prevalence={prevalence}
      logarithmic={guides.has("log")}
      twin={hovered.value}
      onHover={(place) => {
        hovered.value = place;
      }}
      onPick={(place) =>
        setThreshold(roundNumberIn(thresholds[place + 1] ?? thresholds[place], thresholds[place]))
      }
    >
      <Slot name="curves" />
    </CurveChart>
  );
}

export const Roc = () => <SceneCurves kind="roc" />;
export const PrecisionRecall = () => <SceneCurves kind="pr" />;
