import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { close, reference } from "./support.js";

const lab = await load();
const peer = reference("tables");
const table = { x: peer.x, y: peer.y, features: 5 };
lab.keepTable("own", table);

const column = (x, index, width = 5) => Array.from(x).filter((_, i) => i % width === index);
const cell = (x, y) => ({ left: x, right: x, bottom: y, top: y, columns: 1, rows: 1 });
const data = { table: "own" };
const samplers = [{ method: "smote" }];
const model = { model: "logistic" };

describe("the plot of a table", () => {
  test("shows any two features in their original units", () => {
    const scene = { data: { ...data, across: 3, up: 1 }, model };
    for (const { xy } of [lab.points(scene), lab.testPoints(scene)]) {
      expect(column(xy, 0, 2)).toEqual(column(peer.x, 3));
      expect(column(xy, 1, 2)).toEqual(column(peer.x, 1));
    }
    expect([...lab.points(scene).units]).toEqual(close([peer.deviations[3], peer.deviations[1]]));
    expect(lab.surface(scene, cell(12, 49_000))[0]).toBeCloseTo(peer.scoreOnFeatures, 6);
  });

  test("has scikit-learn's principal components", () => {
    const scene = { data: { ...data, axes: "components" }, model };
    expect([...lab.points(scene).xy]).toEqual(close(peer.components));
    expect([...lab.points(scene).explained]).toEqual(close(peer.explained));
    expect(lab.surface(scene, cell(1, -0.5))[0]).toBeCloseTo(peer.scoreOnComponents, 6);
  });

  test.each([
    ["one feature", 1, (i) => i],
    ["constant features", 2, () => 7],
    ["features that repeat each other", 2, (i) => i >> 1],
  ])("stays finite with %s", (_, features, value) => {
    const x = Array.from({ length: 80 * features }, (_, i) => value(i));
    lab.keepTable("flat", { x, y: peer.y, features });
    for (const axes of ["features", "components"]) {
      const scene = { data: { table: "flat", axes }, samplers, model };
      const { points, treatment } = lab.run(scene);
      const all = [...points.xy, ...points.units, ...lab.surface(scene), treatment.measures.rocAuc];
      expect(all.every(Number.isFinite)).toBe(true);
    }
  });
});

describe("standardising", () => {
  test("makes a feature's unit irrelevant", () => {
    const x = peer.x.map((value, i) => (i % 5 === 0 ? value * 2 ** 30 : value));
    lab.keepTable("rescaled", { ...table, x });
    const scoresOf = (id) => lab.testRows({ data: { table: id }, samplers, model }).scores;
    expect(scoresOf("rescaled")).toEqual(scoresOf("own"));
  });

  test("sees no row of the fold that is scored", () => {
    const before = lab.testRows({ data, samplers, model });
    const [moved, ...others] = before.folds[0];
    lab.keepTable("outlier", { ...table, x: peer.x.with(moved * 5, 1e6) });
    const after = lab.testRows({ data: { table: "outlier" }, samplers, model });
    expect(others.map((row) => after.scores[row])).toEqual(others.map((row) => before.scores[row]));
    expect(after.scores[before.folds[1][0]]).not.toBe(before.scores[before.folds[1][0]]);
  });

  test("leaves the rows that are taken out in their original units", () => {
    const { x, kept, origin, neighbor, gap } = lab.rows({ data, samplers });
    expect([...x.slice(0, 400)]).toEqual(peer.x);
    expect(kept.length).toBe(128);
    for (let row = 80; row < 128; row++) {
      const [from, to] = [peer.x[origin[row] * 5 + 1], peer.x[neighbor[row] * 5 + 1]];
      expect(x[row * 5 + 1]).toBe(from + gap[row] * (to - from));
    }
  });
});

describe("a table of scores", () => {
  test("is judged as it is, whatever the samplers and the model", () => {
    const scene = { data: { ...data, scores: 1, baseline: 3 }, samplers };
    expect([...lab.testRows(scene).scores]).toEqual(column(peer.x, 1));
    const { treatment, baseline, best } = lab.results(scene);
    expect(treatment.curve.thresholds[1]).toBe(Math.max(...column(peer.x, 1)));
    expect(baseline.curve.thresholds[1]).toBe(Math.max(...column(peer.x, 3)));
    expect(best).toBeNull();
    expect(() => lab.surface(scene)).toThrow("no model");
  });
});

describe("keeping tables", () => {
  test("a table that is replaced or dropped leaves nothing behind", () => {
    const scene = { data: { table: "changing" } };
    lab.keepTable("changing", table);
    expect(lab.points(scene).xy[0]).toBe(peer.x[0]);
    lab.keepTable("changing", { ...table, x: peer.x.with(0, 99) });
    expect(() => lab.keepTable("changing", { ...table, x: peer.x.with(7, 1e200) })).toThrow(
      "table.x has 1e+200 at row 1, feature 2",
    );
    expect(lab.points(scene).xy[0]).toBe(99);
    lab.dropTable("changing");
    expect(() => lab.points(scene)).toThrow('No table is kept as "changing"');
  });

  test.each([
    [{ data: { ...data, up: 5 } }, "up must be a whole number from 0 to 4, not 5"],
    [{ data: { ...data, shape: "moons" } }, 'no option "shape"'],
    [{ data: { table: 1 } }, "scene.data.table must be a string"],
    [{ data, edits: [{ label: 1, index: 0 }] }, "neither a shape nor edits"],
  ])("refuses %j", (scene, message) => expect(() => lab.run(scene)).toThrow(message));

  test("progress counts the folds", () => {
    const heard = [];
    lab.onStage((...report) => heard.push(report));
    lab.testRows({ data, seed: 99 });
    expect(heard).toEqual([0, 1, 2, 3, 4].map((done) => ["cross-validating", done, 5]));
  });
});
