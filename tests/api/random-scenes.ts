// Seeded random scenes, for properties that must hold of any.

/** Park and Miller's generator. */
export function randomOf(seed) {
  let state = (seed * 7919 + 1) % 2147483647;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (items) => items[Math.floor(uniform() * items.length)];
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return { uniform, pick, normal };
}

/** On a shape, a table, or a table with row weights, which it keeps in each of `labs`. */
export function randomScene(seed, ...labs) {
  const { pick, uniform } = randomOf(seed);
  const { shapes, samplers, models } = labs[0].catalog();
  const shape = {
    shape: pick(shapes).id,
    points: pick([80, 150, 300]),
    prevalence: pick([0.1, 0.2, 0.4]),
    overlap: pick([0.2, 0.5, 0.8]),
    labelNoise: pick([0, 0.1]),
  };
  const kind = pick(["shape", "table", "table", "weighted"]);
  const rows = labs[0].generate({ ...shape, seed });
  if (kind === "weighted") rows.weights = Array.from(rows.y, () => 0.5 + 3 * uniform());
  if (kind !== "shape") for (const lab of labs) lab.keepTable(`table ${seed}`, rows);
  const { id, parameters } = pick(models);
  return {
    seed,
    data: kind === "shape" ? shape : { table: `table ${seed}` },
    samplers: Array.from({ length: pick([1, 1, 2]) }, () => ({ method: pick(samplers).id })),
    model: { model: id, ...(parameters.some(({ name }) => name === "rounds") && { rounds: 4 }) },
    decision: {
      rule: pick(["manual", "manual", "f1", "f-beta", "cost", "youden", "precision", "recall"]),
      beta: pick([0.5, 2]),
      missCost: pick([3, 50]),
      deployment: pick(["same", "same", 0.01]),
    },
  };
}
