// What the model has learned, for drawing over the plot.

import { computed } from "@preact/signals";
import { forModel, shown } from "../engine/answers";
import { query } from "../engine/query";
import { round } from "../playhead";
import { hidden, plotted } from "./layers";
import { hasModel } from "./surfaces";

export const portrait = query("portrait", () => (hasModel.value ? [forModel(shown.value)] : null));

/** An ensemble's last tree means something only in the player. */
export const hasInsides = computed(() => {
  const { bells = [], cuts = [], rounds } = portrait.value ?? {};
  return rounds?.vote.length ? round.value !== null : bells.length + cuts.length > 0;
});

/** Whether the cuts are those of one round of a booster, and not the whole model's. */
export const isOneRound = computed(() => Boolean(portrait.value?.weights.length));

/** Each row's weight over the mean weight, while a booster's round is on show. */
export const rowWeights = computed(() => {
  const isShown = hasInsides.value && !hidden.has("model") && !plotted.value;
  return isShown && isOneRound.value ? portrait.value?.weights : undefined;
});
