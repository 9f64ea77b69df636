// The scene's own two curves, beside its yardsticks.

import { signal } from "@preact/signals";
import { CurveChart, type CurveKind, type Series, seriesOf } from "../../kit/charts/curve-chart";
import { thresholdStepper } from "../../kit/charts/threshold";
import { roundNumberIn } from "../../kit/controls/stops";
import { Slot } from "../../kit/feature";
import { t } from "../../kit/text/text";
import { setThreshold } from "../../state/document";
import { results } from "../../state/engine/answers";
import { guides, parts } from "../../state/keys";
import { baselineName, isTreated, treatmentName } from "../../state/names";

/** The place on the treatment's curve that the pointer is near, in either chart. */
const hovered = signal<number | undefined>(undefined);

function sceneSeries(): Series[] {
  if (!results.value) return [];
  const { treatment, baseline, best } = results.value;
  return [
    ...(best ? [seriesOf(t("legend.best"), "best", best)] : []),
    ...(isTreated.value ? [seriesOf(baselineName.value, "baseline", baseline)] : []),
    { ...seriesOf(treatmentName.value, "treatment", treatment), point: treatment.point },
  ];
}

function SceneCurves({ kind }: { kind: CurveKind }) {
  if (!results.value) return null;
  const { treatment, prevalence, histogram } = results.value;
  const { thresholds } = treatment.curve;
  return (
    <CurveChart
      kind={kind}
      series={sceneSeries()}
      prevalence={prevalence}
      logarithmic={guides.has("log")}
      hidesLegend={!parts.items.length || parts.has("scores")}
      dotName={t("curve.dot", { threshold: treatment.threshold })}
      stepper={thresholdStepper([histogram.from, histogram.to], treatment.threshold, setThreshold)}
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
