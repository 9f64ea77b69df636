// Every way to a number gives the same number.
import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { randomOf, randomScene } from "./random-scenes.js";
import { closeFields, mean } from "./support.js";

const [lab, other] = [await load(), await load()];
const SEEDS = Array.from({ length: 40 }, (_, i) => i + 1);

/** The textbook's formulas. */
function measuresOf({ tp, fp, fn, tn }, { beta, missCost }) {
  const [all, recall, specificity] = [tp + fp + fn + tn, tp / (tp + fn), tn / (tn + fp)];
  const margins = (tp + fp) * (tp + fn) * (tn + fp) * (tn + fn);
  const f = (b) => ((1 + b * b) * tp) / ((1 + b * b) * tp + b * b * fn + fp);
  return {
    accuracy: (tp + tn) / all,
    error: (fp + fn) / all,
    balancedAccuracy: (recall + specificity) / 2,
    precision: tp / (tp + fp),
    recall,
    specificity,
    npv: tn / (tn + fn),
    falsePositiveRate: fp / (fp + tn),
    falseNegativeRate: fn / (tp + fn),
    falseDiscoveryRate: fp / (tp + fp),
    f1: f(1),
    fBeta: f(beta),
    gMean: Math.sqrt(recall * specificity),
    mcc: margins > 0 ? (tp * tn - fp * fn) / Math.sqrt(margins) : 0,
    positiveLikelihoodRatio: recall / (fp / (fp + tn)),
    negativeLikelihoodRatio: fn / (tp + fn) / specificity,
    cost: fp + missCost * fn,
  };
}

function areasOf({ fpr, tpr, precision }) {
  let [rocAuc, averagePrecision] = [0, 0];
  for (let i = 1; i < tpr.length; i++) {
    rocAuc += ((fpr[i] - fpr[i - 1]) * (tpr[i] + tpr[i - 1])) / 2;
    averagePrecision += (tpr[i] - tpr[i - 1]) * precision[i];
  }
  return { rocAuc, averagePrecision };
}

const withoutTimes = ({ fits: _, ...results }) => results;

describe.each(SEEDS)("random scene %i", (seed) => {
  const scene = randomScene(seed, lab);
  const isTable = "table" in scene.data;

  test("has the measures of the matrix and the curves beside them", () => {
    const results = lab.results(scene);
    const curves = lab.curves(scene);
    for (const name of ["treatment", "baseline", ...(isTable ? [] : ["best"])]) {
      const { confusion, measures } = results[name];
      const expected = { ...areasOf(curves[name]), ...measuresOf(confusion, scene.decision) };
      expect(measures, name).toEqual(closeFields(expected, 7));
    }
  });

  test("has the matrix of its test rows, with their weights", () => {
    const { data, scores, folds } = lab.testRows(scene);
    const { thresholds, confusion } = lab.outcome(scene);
    const counted = { tp: 0, fp: 0, fn: 0, tn: 0 };
    folds.forEach((rows, fold) => {
      for (const row of rows) {
        const cell = ["tn", "fn", "fp", "tp"][2 * (scores[row] >= thresholds[fold]) + data.y[row]];
        counted[cell] += data.weights?.[row] ?? 1;
      }
    });
    expect(confusion).toEqual(closeFields(counted, 6));
  });

  test("has a rounded matrix that adds up, and gives the measures that are shown", () => {
    const { rounded, treatment, cases } = lab.results(scene);
    const { tp, fp, fn, tn, decimals } = rounded;
    expect((tp + fp + fn + tn).toFixed(decimals)).toBe(cases.toFixed(decimals));
    const byHand = measuresOf(rounded, scene.decision);
    for (const id of ["precision", "recall", "f1"])
      expect(byHand[id].toFixed(2), id).toBe(treatment.measures[id].toFixed(2));
    for (const [id, cells] of Object.entries(lab.guides(scene).workings)) {
      const [worked, value] = [measuresOf(cells, scene.decision)[id], treatment.measures[id]];
      expect(Math.abs(worked - value) / Math.max(1, value) || 0, id).toBeLessThan(0.005);
    }
  });

  test("is the same in the results, the gallery, a pin and a tournament", () => {
    const { treatment, baseline, tunedBaseline } = lab.results(scene);
    expect(lab.outcome(scene)).toEqual(treatment);
    expect(lab.compare(scene, [{ samplers: [] }, {}]).outcomes).toEqual([baseline, treatment]);

    const plan = lab.tournament(scene, { samplers: [scene.samplers], repeats: 2 });
    const first = plan.trials.filter(({ split }) => split < plan.folds);
    for (const [entry, outcome] of [
      [0, baseline],
      [2, tunedBaseline],
      [3, treatment],
    ]) {
      const own = first.filter((trial) => trial.entry === entry);
      expect(own.map(({ threshold }) => threshold)).toEqual([...outcome.thresholds]);
      expect(own[0].pooled).toEqual(outcome.measures);
      expect(mean(own.map(({ measures }) => measures.cost))).toBeCloseTo(outcome.measures.cost, 6);
      const { score } = lab.standings(plan, first, "averagePrecision").entries[entry];
      expect(score.mean).toBeCloseTo(outcome.measures.averagePrecision, 12);
    }
    const { cost: _, ...ofFold } = lab.folds(scene).folds.at(-1).measures;
    expect(first.findLast(({ entry }) => entry === 3).measures).toMatchObject(ofFold);
    if (isTable) expect(lab.leakage(scene).honest).toEqual(treatment);
  });
});

test("along a walk that changes one part at a time, a cached result equals a fresh one", () => {
  const { pick } = randomOf(1);
  const donors = SEEDS.slice(0, 6).map((seed) => randomScene(seed, lab, other));
  const parts = ["seed", "data", "samplers", "model", "decision", "split"];
  let scene = donors[0];
  for (let step = 0; step < 120; step++) {
    const [part, donor] = [pick(parts), { ...pick(donors), split: { folds: pick([3, 5]) } }];
    const key = pick(["beta", "missCost", "deployment", "rule"]);
    const value =
      part === "decision" ? { ...scene.decision, [key]: donor.decision[key] } : donor[part];
    scene = { ...scene, [part]: value };
    // Dropping a table empties every cache.
    other.keepTable("spare", { x: [0, 1], y: [0, 1], features: 1 });
    other.dropTable("spare");
    expect(withoutTimes(lab.results(scene)), JSON.stringify(scene)).toEqual(
      withoutTimes(other.results(scene)),
    );
  }
});
