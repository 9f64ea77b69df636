// Scenes in which a careless evaluation gives a wrong answer.
import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { randomOf } from "./random-scenes.js";
import { codes, mean } from "./support.js";

const lab = await load();
const smote = [{ method: "smote" }];
const seeds = (length) => Array.from({ length }, (_, i) => i + 1);
const total = ({ tp, fp, fn, tn }) => tp + fp + fn + tn;

function tableOf(shape, more = {}) {
  lab.keepTable("t", { ...lab.generate(shape), ...more });
  return { table: "t" };
}
const MOONS = { shape: "moons", points: 300, overlap: 0.5 };

/** The upper tail of the standard normal distribution, by the midpoint rule. */
function tail(z) {
  let sum = 0;
  for (let at = z + 0.0025; at < 9; at += 0.005) sum += Math.exp((-at * at) / 2) * 0.005;
  return sum / Math.sqrt(2 * Math.PI);
}

describe("a rare class in generated data", () => {
  const data = { shape: "blobs", prevalence: 0.001, points: 10_000, overlap: 0.45 };

  test("gets the precision that is required, and is told by how much it misses", () => {
    for (const seed of seeds(12)) {
      const decision = { rule: "precision", minPrecision: 0.8 };
      const { treatment, best } = lab.results({ seed, data, decision });
      for (const { measures, target } of [treatment, best]) {
        const reached = measures.precision;
        expect(Math.abs(reached - 0.8), `seed ${seed}`).toBeLessThan(0.05);
        expect(target).toEqual({
          measure: "precision",
          required: 0.8,
          reached,
          met: reached >= 0.8,
        });
      }
    }
  });

  test("has the best average precision of two Gaussians, whatever the seed", () => {
    // The blobs lie 5 x 0.55 standard deviations apart.
    let expected = 0;
    for (let z = -4; z < 6; z += 0.02) {
      const [found, alarms] = [0.001 * tail(z), 0.999 * tail(z + 2.75)];
      expected +=
        ((0.02 * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI)) * (found / (found + alarms));
    }
    for (const seed of seeds(12)) {
      const { averagePrecision } = lab.results({ seed, data }).best.measures;
      expect(Math.abs(averagePrecision - expected)).toBeLessThan(0.025);
    }
  });

  test("draws its test points as a plain sample would look", () => {
    const { xy, y } = lab.testPoints({ data: { overlap: 0, prevalence: 0.001 } });
    const strays = [...y].filter(
      (label, row) => !label && 1.6 * xy[2 * row] + 1.2 * xy[2 * row + 1] > 0,
    );
    // Of 1,998 rows 2.5 deviations from the border, 12 are expected beyond it.
    expect(strays.length).toBeLessThan(25);
  });
});

describe("a tuned rule", () => {
  test("tunes at the deployed share, and so does no worse than flagging nothing", () => {
    const scene = { data: { shape: "moons" }, decision: { rule: "cost", deployment: 0.001 } };
    const { best, treatment } = lab.results(scene);
    // Ten misses in 10,000 cases, at 10 each.
    expect(Math.max(best.measures.cost, treatment.measures.cost)).toBeLessThanOrEqual(100);
    const [y, scores] = [
      [1, 0, 1, 0],
      [4, 3, 2, 1],
    ];
    expect(lab.measure(y, scores, { rule: "cost" }).threshold).toBe(2);
    expect(lab.measure(y, scores, scene.decision).threshold).toBe(4);
  });

  test("serves no treatment too, so that copying rows is not clearly cheaper", () => {
    const scene = { data: { shape: "moons" }, model: { degree: 3 }, decision: { rule: "cost" } };
    const plan = lab.tournament(scene, { samplers: [[{ method: "random-over" }]] });
    expect(new Set(plan.entries.map(({ decision }) => decision.rule))).toEqual(new Set(["cost"]));
    const { entries, contenders } = lab.standings(plan, plan.trials, "cost");
    expect(entries.map(({ verdict }) => verdict)).not.toContain("better");
    // Theory says 1/11.
    expect(entries[0].threshold).toBeCloseTo(1 / 11, 1);
    expect([...contenders]).not.toContain(2);
  });

  test("serves both columns of scores, so that a rescaled copy does as well", () => {
    const { x, y } = lab.generate({ points: 400, overlap: 0.6 });
    const both = Array.from(y, (_, row) => [x[2 * row], 100 * x[2 * row] - 900]).flat();
    lab.keepTable("scores", { x: both, y, features: 2 });
    const data = { table: "scores", scores: 0, baseline: 1 };
    const { treatment, baseline } = lab.results({ data, decision: { rule: "cost" } });
    expect(baseline.confusion).toEqual(treatment.confusion);
  });

  test("is applied on both sides of the leakage demonstration, over as many cases", () => {
    const decision = { rule: "recall", minRecall: 0.99 };
    const { honest, leaky } = lab.leakage({ data: tableOf(MOONS), samplers: smote, decision });
    expect(leaky.measures.recall).toBeGreaterThan(0.97);
    expect([total(honest.confusion), Math.round(total(leaky.confusion))]).toEqual([300, 300]);
  });
});

test("leakage names the measure with the real gap", () => {
  const scene = { data: { shape: "moons" }, samplers: smote, model: { degree: 3 } };
  expect(lab.leakage(scene).flattered).toBe("precision");
  expect(lab.leakage({ ...scene, samplers: [] }).flattered).toBeNull();
});

describe("a tournament", () => {
  const data = { overlap: 0.8, prevalence: 0.02 };
  const plan = lab.tournament({ seed: 6, data }, { samplers: [smote] });

  test("does not rank an entry that flags nothing on some splits by its precision", () => {
    const silent = plan.trials.filter(
      ({ entry, measures }) => entry === 0 && measures.recall === 0,
    );
    const { entries, ranked } = lab.standings(plan, plan.trials, "precision");
    expect(entries[0].undefinedSplits).toBeGreaterThanOrEqual(5);
    expect(entries[0].undefinedSplits).toBeLessThanOrEqual(silent.length);
    expect(entries[0].score.mean).toBeNaN();
    expect([...ranked].toSorted()).toEqual([1, 2, 3]);
    expect(lab.standings(plan, plan.trials, "mcc").ranked).toHaveLength(4);
  });

  test("keeps every interval inside its measure's range", () => {
    for (const { id, min, max } of lab.catalog().measures) {
      for (const { score } of lab.standings(plan, plan.trials, id).entries)
        expect(score.low < min || score.high > max, id).toBe(false);
    }
  });

  test("counts the splits that every entry has had", () => {
    const some = plan.trials.filter(({ entry, split }) => split < (entry === 3 ? 4 : 7));
    expect(lab.standings(plan, some)).toMatchObject({ splitsDone: 4, complete: false });
  });

  test("has the cost of weighted rows", () => {
    const costs = [1, 10].map((weight) => {
      const scene = {
        data: tableOf(MOONS, { weights: Array(300).fill(weight) }),
        model: { model: "knn" },
      };
      const once = lab.tournament(scene, { repeats: 1 });
      return lab.standings(once, once.trials, "cost").entries[0].score.mean;
    });
    expect(costs[1]).toBeCloseTo(10 * costs[0], 9);
  });
});

test("the two areas are said to disagree only about the leaders", () => {
  const y = [1, 1, 0, 0, 0, 0, 0, 0, 0, 0];
  // The positives rank 2nd and 3rd; 1st and 10th; 1st and 2nd.
  const columns = [
    [9, 8, 10, 7, 6, 5, 4, 3, 2, 1],
    [10, 1, 9, 8, 7, 6, 5, 4, 3, 2],
    [10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
  ];
  lab.keepTable("three", {
    x: y.flatMap((_, row) => columns.map((each) => each[row])),
    y,
    features: 3,
  });
  const among = (...chosen) =>
    lab.compare(
      { data: { table: "three" } },
      chosen.map((scores) => ({ scores })),
    ).disagreement;
  expect(among(0, 1)).toEqual({ rocPrefers: 0, precisionPrefers: 1 });
  expect(among(0, 1, 2)).toBeNull();
});

test("a table of scores needs no folds until a threshold is tuned", () => {
  lab.keepTable("one", { x: [0.9, 0.6, 0.2, 0.1], y: [0, 1, 0, 0], features: 1 });
  const data = { table: "one", scores: 0 };
  const { treatment, tunedBaseline } = lab.results({ data });
  expect([treatment.measures.rocAuc, tunedBaseline]).toEqual([2 / 3, null]);
  expect(() => lab.outcome({ data, decision: { rule: "f1" } })).toThrow(
    "needs 2 rows of each class",
  );
});

test("a table's band holds the score that is shown", () => {
  const holds = seeds(20).filter((seed) => {
    const scene = { seed, data: tableOf({ seed }), model: { model: "knn" } };
    const [{ low, high }, { averagePrecision }] = [lab.band(scene), lab.outcome(scene).measures];
    return low.averagePrecision <= averagePrecision && averagePrecision <= high.averagePrecision;
  });
  expect(holds.length).toBeGreaterThanOrEqual(18);
});

test("notes come out of the folds, by step", () => {
  const scene = { data: tableOf({ points: 120 }), samplers: [{ method: "tomek" }, ...smote] };
  const notes = lab.results(scene).notes.filter(({ code }) => code === "few-neighbors");
  // One fold tests two of the six minority rows, and the others one each.
  const common = { step: "resample", method: "smote", place: 1, asked: 5, of: 5 };
  expect(notes).toMatchObject([
    { ...common, used: 3, folds: 1 },
    { ...common, used: 4, folds: 4 },
  ]);
  const twice = {
    samplers: [
      { method: "smote", ratio: 0.01 },
      { method: "smote", ratio: 0.01 },
    ],
  };
  expect(codes(lab.results(twice))).toEqual(["ratio-met", "ratio-met"]);
});

describe("a model states the prior that it learned", () => {
  test.each([
    [{ model: "bagging", balanced: true }, 0.5],
    [{ model: "bagging" }, 0.05],
    [{ model: "rusboost" }, 0.5],
    [{ model: "smoteboost", ratio: 0.25 }, 0.2],
    [{ model: "adaboost-m1" }, 0.05],
    [{ model: "logistic", classWeight: 19 }, 0.5],
  ])("%j", (model, prior) => {
    const result = lab.calibration({ data: { overlap: 0.6 }, model });
    expect(result.trainingPrior).toBeCloseTo(prior, 2);
    expect(result.shifted).toBe(prior !== 0.05);
    expect(result.scoresAreVotes).toBe(model.model.includes("boost"));
  });

  test("and whether correcting for it helps", () => {
    const helps = (model) =>
      lab.calibration({ data: { shape: "moons" }, samplers: smote, model: { model } });
    for (const result of [helps("logistic"), helps("adaboost-m1")])
      expect(result.correctionHelps).toBe(result.corrected.brier < result.treatment.brier);
    expect(helps("logistic").correctionHelps).toBe(true);
  });
});

test.each(seeds(20))("logistic regression converges with one cell of 99999, seed %i", (seed) => {
  const { uniform, normal } = randomOf(seed);
  const y = Array.from({ length: 1600 }, () => Number(uniform() < 0.1));
  const x = y.flatMap((label) => [0, 1, 2].map(() => normal() + label));
  x[Math.floor(uniform() * x.length)] = 99999;
  const data = { x, y, features: 3 };
  const { scores, notes } = lab.score(data, data, { model: "logistic" });
  // At the optimum, the free intercept makes the scores add up to the labels.
  expect(mean(scores)).toBeCloseTo(mean(y), 8);
  expect(lab.evaluate(y, scores).rocAuc).toBeGreaterThan(0.8);
  expect(notes).toEqual([]);
});

test("an entry that does not deliver the required precision cannot win by its recall", () => {
  const scene = {
    data: { shape: "blobs", prevalence: 0.002, points: 10_000, overlap: 0.45 },
    decision: { rule: "precision", minPrecision: 0.8 },
  };
  const models = [{ model: "logistic" }, { model: "tree" }];
  const plan = lab.tournament(scene, { samplers: [smote], models, repeats: 4 });
  const { entries, ranked } = lab.standings(plan, plan.trials, "recall");
  const reached = entries.map((_, entry) =>
    mean(
      plan.trials
        .filter((trial) => trial.entry === entry)
        .map(({ measures }) => measures.precision),
    ),
  );
  // SMOTE with the tree, and then no treatment with logistic regression.
  expect(entries[7].shortfall).toBeCloseTo(reached[7], 12);
  expect([reached[7] < 0.5, ranked.includes(7), ranked.includes(0)]).toEqual([true, false, true]);
  expect(lab.standings(plan, plan.trials, "rocAuc").ranked).toContain(7);
});
