import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { close, codes, mean, reference } from "./support.js";

const lab = await load();
const peer = reference("models");

test.each(peer.cases)("scikit-learn agrees on $options, weighted: $weighted", (each) => {
  const x = each.counts ? peer.counts : peer.x;
  const train = {
    x: x.slice(0, 720),
    y: peer.y,
    features: 3,
    weights: each.weighted ? peer.weights : undefined,
  };
  const { scores } = lab.score(train, { x: x.slice(720), features: 3 }, each.options);
  expect([...scores]).toEqual(close(each.scores, each.options.model === "logistic" ? 5 : 9));
});

describe.each(["blobs", "moons", "ring"])("on the %s", (shape) => {
  // AdaC1's costs act only on the rows that it gets wrong, and of 1,000 it gets none wrong.
  test.each([
    ["adac1", 8000],
    ["adac2", 1000],
    ["adac3", 1000],
  ])("%s raises AdaBoost's recall and keeps its AUC, with %d points", (id, points) => {
    const meanOf = (model, measure) =>
      mean(
        [1, 2, 3, 4, 5, 6].map(
          (seed) =>
            lab.outcome({ seed, data: { shape, points }, model: { model } }).measures[measure],
        ),
      );
    expect(meanOf(id, "recall")).toBeGreaterThan(meanOf("adaboost-m1", "recall"));
    expect(meanOf(id, "rocAuc")).toBeGreaterThan(meanOf("adaboost-m1", "rocAuc") - 0.015);
  });
});

test("every model runs after every sampler, and explains the score that the plot shows", () => {
  const { samplers, models } = lab.catalog();
  for (const { id: model, parameters } of models) {
    for (const { id: method } of samplers) {
      const rounds = parameters[0].name === "rounds" ? 3 : undefined;
      const scene = {
        data: { shape: "moons", points: 150, prevalence: 0.2 },
        samplers: [{ method }],
        model: { model, rounds },
      };
      const [score] = lab.surface(scene, {
        left: 1,
        right: 1,
        bottom: -1,
        top: -1,
        columns: 1,
        rows: 1,
      });
      const why = lab.explain(scene, 1, -1);
      expect(why.score, `${method} ${model}`).toBe(score);
      const { minority, majority, total = minority + majority, logOdds } = why.values;
      if (minority !== undefined) expect(minority / total).toBeCloseTo(score, 9);
      if (logOdds !== undefined) expect(1 / (1 + Math.exp(-logOdds))).toBeCloseTo(score, 9);
    }
  }
});

test("a tree's leaf holds the training rows that its explanation counts", () => {
  const scene = { data: { shape: "moons" }, model: { model: "tree", maxDepth: 3 } };
  const { leaf, values, score } = lab.explain(scene, 1, -0.5);
  const { xy, y } = lab.points(scene);
  const inside = y.filter((_, row) => {
    const [across, up] = xy.subarray(2 * row);
    return across > leaf.left && across <= leaf.right && up > leaf.bottom && up <= leaf.top;
  });
  expect(inside.length).toBe(values.rows);
  expect(mean([...inside])).toBeCloseTo(score, 12);
});

describe("naive Bayes on counts and categories", () => {
  const table = { x: [0, 0, 0, 1, 1, 1, 1, 1], y: [0, 0, 1, 1], features: 2 };
  const score = (x, options) => lab.score(table, { x, features: 2 }, options);

  test("names a value that it cannot read", () => {
    expect(() => score([1, -2], { model: "multinomial-nb" })).toThrow("-2 at row 0, feature 1");
    expect(() => score([0.5, 0], { model: "categorical-nb" })).toThrow(
      "Categories are whole numbers",
    );
  });

  test("counts an unseen category as seen 0 times, with a note", () => {
    const result = score([1, 9], { model: "categorical-nb" });
    // 1/4 x 1/4 against 3/4 x 1/4.
    expect(result.scores[0]).toBeCloseTo(0.75, 12);
    expect(codes(result)).toEqual(["unseen-category"]);
  });

  test.each(["categorical-nb", "bernoulli-nb"])(
    "%s falls back to the prior where alpha 0 leaves nothing",
    (model) => {
      const result = score([1, 0, 0, 1], { model, alpha: 0 });
      expect([...result.scores]).toEqual([0.5, 0]);
      expect(codes(result)).toEqual(["zero-probability"]);
    },
  );

  test("says how a scene's measurements were converted", () => {
    expect(codes(lab.results({ model: { model: "categorical-nb" } }))).toContain("binned");
    expect(codes(lab.results({ model: { model: "bagging", base: "multinomial-nb" } }))).toEqual([
      "shifted",
    ]);
  });

  test("the worksheet agrees with scikit-learn on four classes", () => {
    const four = { x: peer.counts.slice(0, 720), y: peer.classes, features: 3 };
    const { posterior, products } = lab.naiveBayes(four, [1, 0, 3], { alpha: 0.5 });
    expect([...posterior]).toEqual(close(peer.posterior, 12));
    const total = products.reduce((sum, each) => sum + each);
    expect([...products].map((each) => each / total)).toEqual(close(peer.posterior, 12));
  });
});

test("logistic regression reaches a zero gradient, also on large, unscaled and separable tables", () => {
  for (const [seed, { id: shape }] of lab.catalog().shapes.entries()) {
    for (const [points, overlap, scale] of [
      [60, 0, 1],
      [1500, 0.3, 1],
      [9000, 0, 1],
      [9000, 0.5, 30],
    ]) {
      for (const degree of [1, 3, 6]) {
        const data = lab.generate({ shape, points, overlap, seed });
        data.x = data.x.map((value) => value * (degree < 6 ? scale : 1) + scale / 10);
        const result = lab.score(data, data, { degree });
        const label = JSON.stringify([shape, points, overlap, degree]);
        expect(codes(result), label).toEqual([]);
        // The intercept is free, so at the optimum the scores add up to the labels.
        expect(mean([...result.scores]), label).toBeCloseTo(mean([...data.y]), 7);
      }
    }
  }
});
