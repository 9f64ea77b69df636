import { computed } from "@preact/signals";
import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { scene } from "../../state/document";
import { parts } from "../../state/keys";
import { round } from "../../state/playhead";
import { hidden } from "../../state/plot/layers";
import { hasInsides } from "../../state/plot/portrait";
import { chosenSpot } from "../../state/plot/selection";
import { hasModel } from "../../state/plot/surfaces";

const SpotStory = onDemand(async () => (await import("./spot")).SpotStory);
const SpotMarks = onDemand(async () => (await import("./spot")).SpotMarks);
const Insides = onDemand(async () => (await import("./insides")).Insides);
const Rounds = onDemand(async () => (await import("./rounds")).Rounds);

/** The player shows the rounds, unless the figure has them as a view of their own. */
const isInRounds = computed(
  () => round.value !== null && "rounds" in scene.value.model && !parts.has("rounds"),
);
const hasSpot = computed(() => hasModel.value && chosenSpot.value !== undefined);

export const modelsFeature: Feature = {
  slots: {
    spot: [() => (hasModel.value ? <SpotStory /> : null)],
    "plot-overlay": [
      () => (hasInsides.value && !hidden.has("model") ? <Insides /> : null),
      () => (hasSpot.value ? <SpotMarks /> : null),
    ],
    player: [() => (isInRounds.value ? <Rounds /> : null)],
  },
  views: { rounds: Rounds },
};
