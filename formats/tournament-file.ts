// Reads and checks a stored tournament.

import { catalog } from "virtual:catalog";
import * as v from "valibot";
import type { Tournament } from "./document";
import { newId } from "./document";

const amount = v.union([
  v.number(),
  v.pipe(v.picklist(["NaN", "Infinity", "-Infinity"]), v.transform(Number)),
]);
const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const value = v.union([amount, v.string(), v.boolean()]);
const settings = v.record(v.string(), value);
const oneOf = (entries: { id: string }[]) => v.picklist(entries.map(({ id }) => id));

const note = v.objectWithRest({ code: v.string(), message: v.string() }, value);
const chain = v.array(v.objectWithRest({ method: oneOf(catalog.samplers) }, value));
const learner = v.objectWithRest({ model: oneOf(catalog.models) }, value);
const measures = v.record(v.string(), amount);

const TOURNAMENT = v.pipe(
  v.object({
    link: v.string(),
    contest: v.object({ samplers: v.array(chain), models: v.array(learner), repeats: count(50) }),
    plan: v.optional(
      v.object({
        rows: count(1000),
        models: count(1000),
        repeats: count(50),
        folds: count(50),
        minorityRows: v.nullish(v.number()),
        target: v.nullish(
          v.object({ measure: v.picklist(["precision", "recall"]), required: v.number() }),
        ),
        jobs: v.number(),
        entries: v.array(v.object({ samplers: chain, model: learner, decision: settings })),
        notes: v.array(note),
      }),
    ),
    trials: v.array(
      v.object({
        entry: count(1e6),
        split: count(1e6),
        threshold: v.optional(amount),
        measures,
        pooled: v.optional(measures),
        error: v.nullable(note),
        notes: v.optional(v.array(note)),
      }),
    ),
    error: v.optional(note),
  }),
  v.check(({ plan, trials }) => {
    const entries = plan?.entries.length ?? 0;
    const isFull = !plan || (entries > 0 && entries === plan.rows * plan.models);
    return isFull && trials.every(({ entry }) => entry < entries);
  }),
);

/** From parsed JSON. It throws on anything that is not a whole tournament. */
export const readTournament = (json: unknown, id = newId()): Tournament => ({
  id,
  ...v.parse(TOURNAMENT, json),
});
