import { computed } from "@preact/signals";
import { hidden } from "../plot/layers";
import { Toggle } from "../plot/legend";
import { chosenSpot } from "../plot/selection";
import { hasModel } from "../plot/surfaces";
import { round } from "../scene/playhead";
import { experiment } from "../scene/state";
import { addToSlot, addView } from "../shell/registry";
import { t } from "../text/text";
import { onDemand } from "../ui/on-demand";
import { LineSwatch } from "../ui/swatch";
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
