import { computed } from "@preact/signals";
import { LineSwatch } from "../../kit/charts/swatch";
import { addToSlot, addView } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";
import { experiment } from "../../state/document";
import { round } from "../../state/playhead";
import { hidden } from "../../state/plot/layers";
import { chosenSpot } from "../../state/plot/selection";
import { hasModel } from "../../state/plot/surfaces";
import { Toggle } from "../plot/legend";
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
const isInRounds = computed(() => round.value !== null && "rounds" in experiment.value.model);
const hasSpot = computed(() => hasModel.value && chosenSpot.value !== undefined);

addToSlot("spot", () => (hasModel.value ? <SpotStory /> : null));
addToSlot("plot-overlay", () => (hasInsides.value && !hidden.has("model") ? <Insides /> : null));
addToSlot("plot-overlay", () => (hasSpot.value ? <SpotMarks /> : null));
addToSlot("legend", () =>
  hasInsides.value ? (
    <Toggle id="model">
      <LineSwatch kind="cuts" /> {t("legend.model")}
    </Toggle>
  ) : null,
);
addToSlot("player", () => (isInRounds.value ? <Rounds /> : null));
addView("rounds", Rounds);
