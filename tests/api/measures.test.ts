import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { close, closeFields, codes, reference } from "./support.js";

const lab = await load();

describe.each(reference("measures").cases)("scikit-learn, with $name", (peer) => {
  const weights = peer.weights ?? undefined;

  test("has the same curves", () => {
    const ours = lab.evaluate(peer.y, peer.scores, weights);
    for (const curve of ["roc", "pr"]) {
      for (const [name, values] of Object.entries(peer[curve])) {
        expect([...ours[curve][name]], name).toEqual(close(values, 12));
      }
    }
    expect(ours.rocAuc).toBeCloseTo(peer.measures.rocAuc, 12);
    expect(ours.averagePrecision).toBeCloseTo(peer.measures.averagePrecision, 12);
  });

  test("has the same measures", () => {
    const ours = lab.measure(peer.y, peer.scores, { threshold: peer.threshold }, weights);
    expect(ours.confusion).toEqual(closeFields(peer.confusion));
    expect(ours.measures).toEqual(closeFields(peer.measures));
    expect(ours.reliability.brier).toBeCloseTo(peer.brier, 12);
    // Its calibration curve takes no weights.
    for (const [name, values] of weights ? [] : Object.entries(peer.bins)) {
      expect([...ours.reliability[name]]).toEqual(close(values));
    }
  });
});

/** The measures of a confusion matrix, given as four weighted rows. */
const measuresOf = (tp, fp, fn, tn) =>
  lab.measure([1, 0, 1, 0], [1, 1, 0, 0], {}, [tp, fp, fn, tn]).measures;

describe("worked examples", () => {
  test("the T4 test", () => {
    const counts = [
      [18, 1],
      [7, 17],
      [4, 36],
      [3, 39],
    ];
    const { bands, rocAuc, grade } = lab.diagnose(
      counts.map(([positive, negative]) => ({ positive, negative })),
    );
    expect(bands.map((band) => band.likelihoodRatio)).toEqual([
      expect.closeTo(52.3, 1),
      ...close([1.2, 0.32, 0.22], 2),
    ]);
    expect(bands.map(({ measures }) => measures.recall)).toEqual(close([0.56, 0.78, 0.91, 1], 2));
    expect(bands.map(({ measures }) => measures.specificity)).toEqual(
      close([0.99, 0.81, 0.42, 0], 2),
    );
    expect([rocAuc, grade]).toEqual([expect.closeTo(2536 / 2976, 12), "B"]);
  });

  test.each([
    [0.5, 0.4, 0.444],
    [0.7, 0.1, 0.175],
    [0.02, 1, 0.039],
  ])("precision %d and recall %d give F1 %d", (precision, recall, f1) => {
    expect(measuresOf(recall, recall / precision - recall, 1 - recall, 5).f1).toBeCloseTo(f1, 3);
  });

  test("at 0.5%, always saying no is 99.5% accurate", () => {
    const { measures } = lab.outcome({ data: { prevalence: 0.005 }, model: { model: "majority" } });
    expect(measures).toMatchObject(
      closeFields({
        accuracy: 0.995,
        recall: 0,
        precision: Number.NaN,
        f1: 0,
        rocAuc: 0.5,
        averagePrecision: 0.005,
      }),
    );
  });
});

describe("tuning", () => {
  const [{ y, scores }] = reference("measures").cases;
  const at = (threshold) => lab.measure(y, scores, { threshold }).measures;

  test.each([
    [{ rule: "f1" }, (m) => m.f1],
    [{ rule: "f-beta" }, (m) => m.fBeta],
    [{ rule: "cost" }, (m) => -m.cost],
    [{ rule: "youden" }, (m) => m.recall - m.falsePositiveRate],
    [{ rule: "precision", minPrecision: 0.6 }, (m) => (m.precision >= 0.6 ? m.recall : -1)],
    [{ rule: "recall", minRecall: 0.7 }, (m) => (m.recall >= 0.7 ? m.precision : -1)],
  ])("%j is as good as the best of all thresholds", (decision, merit) => {
    const best = Math.max(...scores.map((threshold) => merit(at(threshold))));
    expect(merit(lab.measure(y, scores, decision).measures)).toBeCloseTo(best, 12);
  });

  test("an unreachable precision says so", () => {
    expect(codes(lab.measure([0, 1, 0], [3, 2, 1], { rule: "precision" }))).toEqual([
      "unreachable-precision",
    ]);
  });
});
