// The benchmark's tables and rows.

export const TABLES = [
  { name: "2,000 × 2", points: 2000, features: 2 },
  { name: "200,000 × 2", points: 200_000, features: 2 },
  { name: "11,000 × 6", points: 11_000, features: 6 },
  { name: "20,000 × 30", points: 20_000, features: 30 },
  { name: "30,000 × 2, repeats", points: 30_000, features: 2, repeats: true },
];

const SHAPES = ["moons", "ring", "subclusters", "blobs", "spiral", "checkerboard", "correlated"];

/** Each table of a run gets another shape. */
export function tableOf(lab, table, points, seed) {
  const shape = SHAPES[(seed + TABLES.indexOf(table)) % SHAPES.length];
  const draw = (size, offset) => {
    const data = lab.generate({
      shape,
      points: size,
      noiseFeatures: table.features - 2,
      seed: seed + offset,
    });
    for (let row = 1; table.repeats && row < size; row += 3) data.x.set([0.25, 0.25], 2 * row);
    return data;
  };
  return { shape, train: draw(points, 0), test: draw(points / 4, 1) };
}

const asCategories = (value) => Math.max(0, Math.min(5, Math.round(value + 2.5)));

/**
 * `within` is how far the two sides' summaries may differ: class counts as a share, areas as they
 * are. Tied distances are broken differently, so a table with repeats gets `tied` instead.
 */
const sampler = (options, within = 0, rest = {}) => ({
  name: Object.values(options).join(" "),
  call: "resample",
  options,
  within,
  tied: Math.max(within, 0.05),
  ...rest,
});

const model = (options, within = 1e-6, rest = {}) => ({
  name: Object.entries(options)
    .map(([key, value]) => (key === "model" ? value : `${key} ${value}`))
    .join(", "),
  call: "score",
  options,
  within,
  tied: Math.max(within, 0.2),
  ...rest,
});

/** AdaBoost stands in for a peer, so the results need not agree. */
const booster = (id) => model({ model: id }, 1, { peerOptions: { model: "adaboost-m1" } });

export const ROWS = [
  sampler({ method: "random-over" }),
  sampler({ method: "smote" }),
  sampler({ method: "borderline-smote" }),
  sampler({ method: "borderline-smote", variant: 2 }),
  sampler({ method: "adasyn" }, 0.05),
  // k-means can settle on other clusters, and the first kept row of the condensers is random.
  sampler({ method: "cluster-over" }, 0.5),
  sampler({ method: "random-under" }),
  sampler({ method: "nearmiss" }),
  sampler({ method: "nearmiss", variant: 2 }, 0, { mostPoints: 30_000 }),
  sampler({ method: "tomek" }),
  sampler({ method: "enn" }, 0, { tied: 0.4 }),
  sampler({ method: "cnn" }, 0.6, { mostPoints: 2000, tied: 1 }),
  sampler({ method: "oss" }, 0.8, { tied: 1 }),
  model({ model: "majority" }),
  model({ model: "logistic" }, 1e-4),
  model({ model: "logistic", degree: 3 }, 1e-3, { mostFeatures: 6 }),
  model({ model: "gaussian-nb" }),
  model({ model: "multinomial-nb" }, 0.01, { convert: asCategories }),
  model({ model: "bernoulli-nb" }),
  model({ model: "categorical-nb" }, 1e-4, { convert: asCategories }),
  model({ model: "knn" }),
  model({ model: "tree" }, 0.12),
  model({ model: "bagging" }, 0.08),
  model({ model: "adaboost-m1" }, 0.05),
  ...["adaboost-m2", "adac1", "adac2", "adac3", "smoteboost"].map(booster),
  // The peer boosts by M1 and often gives up within a few rounds. Ours is given as many as it ran.
  model({ model: "rusboost" }, 1, { takesPeersRounds: true }),
  { name: "both curves", call: "evaluate", options: {}, within: 1e-9, tied: 1e-9 },
  {
    name: "tournament",
    call: "tournament",
    options: { samplers: ["smote", "random-under"], models: ["logistic", "tree"] },
    within: 0.08,
    tied: 0.08,
    mostPoints: 30_000,
  },
];

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** For each call: what is timed, and the summary of its result that the peer's must match. */
export const CALLS = {
  resample: (lab, { train }, options) => [
    () => lab.resample(train, options),
    ({ data }) => [0, 1].map((label) => data.y.filter((each) => each === label).length),
  ],
  score: (lab, { train, test }, options) => [
    () => lab.score(train, test, options),
    ({ scores }) => [lab.evaluate(test.y, scores).rocAuc],
  ],
  evaluate(lab, { train }) {
    const scores = train.x.filter((_, i) => i % train.features === 0);
    return [
      () => lab.evaluate(train.y, scores),
      (result) => [result.rocAuc, result.averagePrecision],
    ];
  },
  tournament: (lab, { train }, { samplers, models }) => [
    () => {
      lab.keepTable("bench", train);
      const contest = {
        samplers: samplers.map((method) => [{ method }]),
        models: models.map((model) => ({ model })),
        repeats: 1,
      };
      return lab.tournament({ data: { table: "bench" } }, contest);
    },
    ({ trials }) =>
      models.map((_, column) =>
        mean(
          trials
            .filter(({ entry }) => entry % models.length === column)
            .map(({ measures }) => measures.rocAuc),
        ),
      ),
  ],
};
