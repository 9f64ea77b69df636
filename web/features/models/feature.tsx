import { computed } from "@preact/signals";
import { LegendToggle, LineSwatch } from "../../kit/charts/swatch";
import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { scene } from "../../state/document";
import { round } from "../../state/playhead";
import { hidden } from "../../state/plot/layers";
import { chosenSpot } from "../../state/plot/selection";
import { hasModel } from "../../state/plot/surfaces";
import { portrait } from "./portrait";

const SpotStory = onDemand(async () => (await import("./spot")).SpotStory);
const SpotMarks = onDemand(async () => (await import("./spot")).SpotMarks);
const Insides = onDemand(async () => (await import("./insides")).Insides);
const Rounds = onDemand(async () => (await import("./rounds")).Rounds);

/** An ensemble's last tree means something only in the player. */
const hasInsides = computed(() => {
  const { bells = [], cuts = [], rounds } = portrait.value ?? {};
  return rounds?.vote.length ? round.value !== null : bells.length + cuts.length > 0;
});
const isInRounds = computed(() => round.value !== null && "rounds" in scene.value.model);
const hasSpot = computed(() => hasModel.value && chosenSpot.value !== undefined);

function InsidesToggle() {
  if (!hasInsides.value) return null;
  return (
    <LegendToggle isOn={!hidden.has("model")} onToggle={() => hidden.toggle("model")}>
      <LineSwatch kind="cuts" /> {t("legend.model")}
    </LegendToggle>
  );
}

export const modelsFeature: Feature = {
  slots: {
    spot: [() => (hasModel.value ? <SpotStory /> : null)],
    "plot-overlay": [
      () => (hasInsides.value && !hidden.has("model") ? <Insides /> : null),
      () => (hasSpot.value ? <SpotMarks /> : null),
    ],
    legend: [InsidesToggle],
    player: [() => (isInRounds.value ? <Rounds /> : null)],
  },
  views: { rounds: Rounds },
};
