import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { reference } from "./support.js";

const lab = await load();

describe.each(reference("samplers"))("imbalanced-learn, with $features features", (table) => {
  test.each(table.cleaned)("keeps the same rows for $options", ({ options, kept }) => {
    expect([...lab.resample(table, options).origin]).toEqual(kept);
  });

  test.each(Object.entries(table.danger))("has the same danger set at m = %s", (m, danger) => {
    const { marks } = lab.resample(table, { method: "borderline-smote", m: Number(m) });
    expect([...marks.danger]).toEqual(danger);
  });
});

test.each(lab.catalog().samplers)("$id copes with thousands of copies of one row", ({ id }) => {
  for (const noiseFeatures of [0, 10]) {
    const data = lab.generate({ points: 9000, overlap: 0.7, noiseFeatures });
    data.x.fill(0.5, 0, 6000 * data.features);
    const result = lab.resample(data, { method: id });
    expect(result.data.x.every(Number.isFinite)).toBe(true);
    expect(result.origin.length).toBe(result.data.y.length);
  }
});

test("SMOTE + ENN traces every row to the input, and says what removed the others", () => {
  const data = lab.generate({ shape: "moons", overlap: 0.5 });
  const chain = [{ method: "smote" }, { method: "enn", clean: "both" }];
  const { data: out, origin, neighbor, gap, marks, steps } = lab.resample(data, { chain });
  origin.forEach((from, row) => {
    const to = neighbor[row] < 0 ? from : neighbor[row];
    expect(out.x[2 * row]).toBe(data.x[2 * from] + gap[row] * (data.x[2 * to] - data.x[2 * from]));
  });
  const voted = steps[1].stages[0].order;
  expect([...marks.removed]).toEqual([...voted].filter((row) => row < 1000));
  expect(out.y.length).toBe(1900 - voted.length);
});

test("the intruders among the blobs are the synthetic rows on the majority's side of the midline", () => {
  const points = lab.points({
    data: { shape: "blobs", overlap: 0.7 },
    samplers: [{ method: "smote" }],
  });
  const synthetic = [...points.y.keys()].slice(points.inputRows);
  const beyond = synthetic.filter((row) => 4 * points.xy[2 * row] + 3 * points.xy[2 * row + 1] < 0);
  expect([...points.intruders]).toEqual(beyond);
  expect(points.intruderShare).toBe(beyond.length / 900);
});
