import { load, SkewlabError } from "skewlab";
import { expect, test } from "vitest";

const lab = await load();
const good = { x: [0, 1, 2, 3, 4, 5], y: [0, 0, 0, 0, 1, 1], features: 1 };
const resample = (changes) => () => lab.resample({ ...good, ...changes }, { method: "smote" });

test.each([
  ['shape must be "blobs", "moons"', () => lab.generate({ shape: "cube" })],
  ['no option "point". It accepts: prevalence, points', () => lab.generate({ point: 5 })],
  [
    "prevalence must be a number from 0.001 to 0.5, not 0.9",
    () => lab.generate({ prevalence: 0.9 }),
  ],
  ['points must be a whole number from 4 to 1000000, not "9"', () => lab.generate({ points: "9" })],
  ["seed must be a whole number from 0 to 4294967295", () => lab.generate({ seed: -1 })],
  ["overlap must be a number", () => lab.generate({ overlap: null })],
  ["options must be an object", () => lab.generate("moons")],
  ["The limits are", () => lab.generate({ points: 1e6, noiseFeatures: 200 })],
  ["data must be an object", () => lab.resample()],
  ["data.x has NaN at row 2", resample({ x: good.x.with(2, Number.NaN) })],
  ["data.x has Infinity at row 5", resample({ x: good.x.with(5, Number.POSITIVE_INFINITY) })],
  ["data.x[1] must be a number", resample({ x: good.x.with(1, "1") })],
  ["data.x[0] must be a number", resample({ x: new BigInt64Array(6) })],
  ["not a multiple of data.features", resample({ features: 4 })],
  ["data.features must be a whole number", resample({ features: 0 })],
  ["data.y has length 2", resample({ y: [0, 1] })],
  ["row 1 has neither", resample({ y: good.y.with(1, 256) })],
  ["data.y needs both classes", resample({ y: [0, 0, 0, 0, 0, 0] })],
  ["data.y needs both classes", resample({ x: [], y: [] })],
  ["data.weights has -1 at row 0", resample({ weights: [-1, 1, 1, 1, 1, 1] })],
  ["test has 2 features, but train has 1", () => lab.score(good, { x: [1, 2], features: 2 })],
  ["scores has length 1", () => lab.evaluate([0, 1], [0.5])],
  ['not "sampler"', () => lab.run({ sampler: [] })],
  ["scene.version must be 1", () => lab.run({ version: 2 })],
  ["scene.samplers must be an array", () => lab.run({ samplers: "smote" })],
  ["scene.edits[0].to must be [x, y]", () => lab.run({ edits: [{ label: 1, to: [1] }] })],
  ["columns must be a whole number from 1 to 400", () => lab.surface({}, { columns: 0 })],
  ["no known density", () => lab.bestSurface({ data: null })],
])("bad input is told %s", (message, call) => {
  expect(call).toThrow(SkewlabError);
  expect(call).toThrow(message);
});

test("the engine works as before after thousands of errors", () => {
  const before = lab.generate({ shape: "moons" });
  for (let i = 0; i < 3000; i++) expect(resample({ features: 4 })).toThrow();
  expect(lab.generate({ shape: "moons" })).toEqual(before);
});

test("results are copies, which outlast the growth of the engine's memory", () => {
  const { x } = lab.generate({ points: 10 });
  const values = [...x];
  lab.generate({ points: 1e6, noiseFeatures: 2 });
  expect([...x]).toEqual(values);
  expect(x.buffer.byteLength).toBe(20 * 8);
});

test("a scene draws the rows that generate does, whatever its sampler", () => {
  const data = { shape: "spiral", points: 200 };
  const { xy } = lab.points({ data, seed: 7, samplers: [{ method: "smote" }] });
  expect(xy.slice(0, 400)).toEqual(lab.generate({ ...data, seed: 7 }).x);
});
