// The queries that many views share.
import { computed } from "@preact/signals";
import type { Scene } from "../../../formats/scene";
import type { Scene as EngineScene, Note } from "../../../wasm/index";
import { scene } from "../document";
import { round } from "../playhead";
import { type Query, query } from "./query";

/** The round of an ensemble's training that the player shows, if that is short of the last. */
export const partialRound = computed(() =>
  round.value !== null && round.value < Number(scene.value.model.rounds) ? round.value : null,
);

/** The model then ends at that round. */
const asked = computed((): Scene => {
  const [whole, rounds] = [scene.value, partialRound.value];
  return rounds === null ? whole : { ...whole, model: { ...whole.model, rounds } };
});

/** Leaves out what the training rows do not depend on, so that changing it asks nothing. */
export const forPoints = ({ seed, data, edits, samplers }: Scene): EngineScene => ({
  seed,
  data,
  edits,
  samplers,
});
/** Leaves out only the decision. */
export const forModel = (scene: Scene): EngineScene => ({
  ...forPoints(scene),
  split: scene.split,
  model: scene.model,
});
export const withoutResampling = (scene: Scene): Scene => ({ ...scene, samplers: [] });

const askedPoints = query("points", () => [forPoints(asked.value)]);
const askedResults = query("results", () => [asked.value]);

const failed = ({ error }: { error?: Note }): boolean =>
  error !== undefined &&
  !["stopped", "not-loaded"].includes(error.code) &&
  asked.value.samplers.length > 0;

// When resampling fails, the views show the scene without it, beside the reason.
const plainPoints = query("points", () =>
  failed(askedPoints) ? [forPoints(withoutResampling(asked.value))] : null,
);
const plainResults = query("results", () =>
  failed(askedResults) ? [withoutResampling(asked.value)] : null,
);

function withFallback<Name extends "points" | "results">(
  first: Query<Name>,
  second: Query<Name>,
): Query<Name> {
  const shown = (): Query<Name> => (first.error ? second : first);
  return {
    get value() {
      return shown().value;
    },
    get args() {
      return shown().args;
    },
    get error() {
      return first.error;
    },
    get stale() {
      return first.stale || second.stale;
    },
  };
}

export const points = withFallback(askedPoints, plainPoints);
export const results = withFallback(askedResults, plainResults);

/** The scene that the views show. Other queries should ask about this one. */
export const shown = computed(() =>
  failed(askedResults) ? withoutResampling(asked.value) : asked.value,
);
