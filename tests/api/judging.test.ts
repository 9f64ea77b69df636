import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { close, codes, mean, reference } from "./support.js";

const lab = await load();
const smote = [{ method: "smote" }];
const blobs = { data: { shape: "blobs", overlap: 0.5, points: 4000 } };

describe("prevalence", () => {
  test("from 50% to 0.5%, the best possible ROC stays put while its PR collapses", () => {
    const [even, rare] = [0.5, 0.005].map(
      (prevalence) => lab.results({ data: { ...blobs.data, prevalence } }).best,
    );
    // Two unit Gaussians 2.5 apart have an AUC of Φ(2.5 / √2).
    expect(even.measures.rocAuc).toBeCloseTo(0.9615, 2);
    expect(rare.measures.rocAuc).toBeCloseTo(even.measures.rocAuc, 10);
    expect(even.measures.averagePrecision - rare.measures.averagePrecision).toBeGreaterThan(0.45);
  });

  test("deployment changes the predictive values by Bayes' rule, and nothing else", () => {
    const { recall, falsePositiveRate, rocAuc } = lab.outcome(blobs).measures;
    const deployed = lab.outcome({ ...blobs, decision: { deployment: 0.001 } }).measures;
    const precision = (0.001 * recall) / (0.001 * recall + 0.999 * falsePositiveRate);
    expect([deployed.recall, deployed.rocAuc, deployed.precision]).toEqual(
      close([recall, rocAuc, precision]),
    );
  });
});

test("the exact curves have every corner, and probabilities for thresholds", () => {
  for (const [name, { thresholds, tpr }] of Object.entries(
    lab.curves({ ...blobs, samplers: smote }),
  )) {
    expect(new Set(tpr).size, name).toBe(2001);
    expect(thresholds[1], name).toBeLessThanOrEqual(1);
  }
});

describe("closer looks at a calibrated model", () => {
  test("tuning for cost comes close to Elkan's threshold", () => {
    const { landmarks } = lab.tradeoff({ ...blobs, decision: { missCost: 9 } });
    const { theory, cost } = Object.fromEntries(landmarks.map((mark) => [mark.id, mark]));
    expect(theory.threshold).toBe(0.1);
    expect(cost.measures.cost / theory.measures.cost).toBeCloseTo(1, 1);
  });

  test("ROC's tangent is the likelihood ratio of the threshold, and the crowd adds up", () => {
    const guides = lab.guides({ ...blobs, decision: { threshold: 0.05 } });
    expect(Math.abs(Math.log(guides.tangentSlope))).toBeLessThan(0.35);
    expect(guides.equalCostSlope).toBeCloseTo(0.95 / 0.5, 9);
    expect([guides.crowd.tp + guides.crowd.fn, guides.crowd.fp + guides.crowd.tn]).toEqual([
      50, 950,
    ]);
    for (const { f1, recall, precision } of guides.equalF1) {
      expect((2 * recall[7] * precision[7]) / (recall[7] + precision[7])).toBeCloseTo(f1, 9);
    }
  });

  test("resampling inflates the scores, and correcting for the prior gives them back", () => {
    const { treatment, corrected, baseline } = lab.calibration({
      ...blobs,
      samplers: [{ method: "random-over" }],
    });
    expect(treatment.meanScore).toBeGreaterThan(0.15);
    expect(treatment.brier).toBeGreaterThan(2 * baseline.brier);
    expect([corrected.meanScore, corrected.brier]).toEqual(close([0.05, baseline.brier], 2));
  });

  test("the band narrows as the minority grows", () => {
    const width = (points) => {
      const { low, high, samples } = lab.band({
        data: { shape: "moons", points },
        model: { degree: 3 },
      });
      expect(samples).toBe(20);
      expect(low.tpr.every((value, i) => value <= high.tpr[i])).toBe(true);
      return high.averagePrecision - low.averagePrecision;
    };
    expect(width(200)).toBeGreaterThan(3 * width(5000));
  });
});

test("on labels that are pure noise, the honest AUC is near 0.5 and the leaky one above 0.75", () => {
  const data = { points: 400, prevalence: 0.1, labelNoise: 0.5, noiseFeatures: 6 };
  const runs = [1, 2, 3, 4, 5, 6].map((seed) =>
    lab.leakage({ seed, data, samplers: smote, model: { model: "knn" } }),
  );
  expect(mean(runs.map(({ honest }) => honest.measures.rocAuc))).toBeCloseTo(0.5, 1);
  for (const { leaky, parents, train } of runs) {
    expect(leaky.measures.rocAuc).toBeGreaterThan(0.75);
    expect(parents.length).toBeGreaterThan(0);
    expect(parents.every((row) => train.includes(row))).toBe(true);
  }
});

test("a pipeline that fails leaves the others standing", () => {
  const { outcomes, errors } = lab.compare({ data: { noiseFeatures: 30 } }, [
    {},
    { model: { degree: 6 } },
  ]);
  expect(outcomes.map(Boolean)).toEqual([true, false]);
  expect(errors[1].code).toBe("too-many-terms");
});

describe("a tournament", () => {
  lab.keepTable(
    "own",
    lab.generate({ shape: "moons", points: 300, prevalence: 0.1, overlap: 0.5 }),
  );
  const contest = {
    samplers: [smote],
    models: [{ model: "logistic" }, { model: "tree" }],
    repeats: 2,
  };

  describe.each([{ shape: "moons", points: 300 }, { table: "own" }])("on %j", (data) => {
    const result = lab.tournament({ data }, contest);

    test("gives the same numbers in any order, on another engine", async () => {
      const other = await load();
      other.keepTable("own", lab.rows({ data: { table: "own" } }));
      const jobs = Array.from({ length: result.jobs }, (_, i) =>
        other.tournamentJob({ data }, contest, result.jobs - 1 - i),
      );
      expect(jobs.toReversed().flat()).toEqual(result.trials);
    });
  });

  test("reports an entry that fails, and ranks the rest", () => {
    const result = lab.tournament(
      { data: { noiseFeatures: 30, points: 100 } },
      { models: [{ degree: 6 }, {}], repeats: 2 },
    );
    expect(result.trials.filter(({ error }) => error?.code === "too-many-terms").length).toBe(6);
    expect([...lab.standings(result, result.trials).ranked].toSorted()).toEqual([1, 3, 5]);
  });

  test("uses fewer folds when the minority cannot fill them", () => {
    lab.keepTable("few", lab.generate({ points: 80 }));
    const plan = lab.planTournament({ data: { table: "few" } });
    expect([plan.folds, ...codes(plan)]).toEqual([4, "few-folds"]);
  });

  const peer = reference("measures");
  const standingsOf = (repeats, folds, ...entries) =>
    lab.standings(
      { rows: entries.length, models: 1, repeats, folds },
      entries.flatMap((values, entry) =>
        values.map((f1, split) => ({ entry, split, measures: { f1 }, error: null })),
      ),
      "f1",
    );

  test("has Student's intervals, widened where folds overlap", () => {
    const interval = ({ entries: [{ score }] }) => [score.low, score.high];
    expect(interval(standingsOf(10, 1, peer.splits.slice(0, 10)))).toEqual(close(peer.fresh));
    expect(interval(standingsOf(3, 5, peer.splits))).toEqual(close(peer.folded));
  });

  test("claims no interval where half the splits are tied, and then goes by their signs", () => {
    const [tied, higher] = [
      [0.1, 0.1, 0.1, 0.1, 0.02, 0.11],
      [0.3, 0.3, 0.3, 0.3, 0.3, 0.3],
    ];
    const { entries, winner } = standingsOf(6, 1, tied, higher);
    expect(entries.map(({ score }) => score.low)).toEqual([Number.NaN, Number.NaN]);
    expect([entries[1].verdict, winner]).toEqual(["better", 1]);
    expect(standingsOf(4, 1, tied.slice(0, 4), higher.slice(0, 4)).winner).toBeNull();
  });

  test("names a winner only where the paired difference is clear", () => {
    const steady = peer.splits.map((value, i) => value + 0.01 + 0.001 * (i % 2));
    const erratic = peer.splits.map((value, i) => value + (i % 2 ? 0.1 : -0.06));
    expect(standingsOf(3, 5, peer.splits, steady).winner).toBe(1);
    expect(standingsOf(3, 5, peer.splits, erratic)).toMatchObject({
      winner: null,
      entries: [{}, { verdict: "unclear" }],
    });
    expect(standingsOf(3, 5, peer.splits, steady.slice(1)).winner).toBeNull();
  });
});

test("no end of any slider gives a NaN on a curve, or an error without a reason", () => {
  const { shapes, samplers, models, decision } = lab.catalog();
  const ends = ({ parameters }) =>
    parameters
      .filter(({ when }) => !when)
      .flatMap(({ name, slider, choices }) =>
        [...(slider ? [slider.from, Math.min(slider.to, 3000)] : []), ...choices].map((value) => ({
          [name]: value,
        })),
      );
  const tiny = { shape: "moons", points: 20, prevalence: 0.001 };
  const scenes = [
    ...shapes.flatMap((entry) =>
      ends(entry).map((end) => ({
        data: { shape: entry.id, points: 200, ...end },
        samplers: [{ method: "borderline-smote" }],
      })),
    ),
    ...samplers.flatMap((entry) =>
      [{}, ...ends(entry)].map((end) => ({ data: tiny, samplers: [{ method: entry.id, ...end }] })),
    ),
    ...models.flatMap((entry) =>
      ends(entry).map((end) => ({ data: tiny, model: { model: entry.id, ...end } })),
    ),
    ...ends({ parameters: decision }).map((end) => ({
      data: tiny,
      model: { model: "majority" },
      decision: end,
    })),
  ];
  for (const scene of scenes) {
    try {
      const { treatment, best, points } = lab.run(scene);
      const all = [treatment, best].flatMap(({ curve }) => [
        ...curve.fpr,
        ...curve.tpr,
        ...curve.precision.slice(1),
      ]);
      expect([...all, ...points.xy].every(Number.isFinite), JSON.stringify(scene)).toBe(true);
    } catch (error) {
      expect(error.code, `${JSON.stringify(scene)}: ${error}`).toBe("class-removed");
    }
  }
});
