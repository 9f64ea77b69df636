import { createHash } from "node:crypto";
import { catalog } from "virtual:catalog";
import { load } from "skewlab";
import { expect, test } from "vitest";
import { readLink, writeLink } from "../../formats/link.js";
import { presets } from "../../formats/presets.js";
import { opening } from "../../formats/scene.js";
import { closeFields } from "../api/support.js";
import stored from "../reference/links-v1.json";

const lab = await load();

// A record, not a calculation. `rows` and `released` are the first release's own.
test.each(stored)(
  "a link of version 1 keeps its rows: $link",
  ({ link, rows, numbers, released }) => {
    const { scene, ignored } = readLink(link);
    expect(ignored).toEqual([]);
    const { x, y, kept } = lab.rows(scene);
    expect(createHash("sha256").update(x).update(y).update(kept).digest("hex").slice(0, 16)).toBe(
      rows,
    );
    const { treatment, points } = lab.run(scene);
    expect({ ...treatment.measures, ...points.kept }).toMatchObject(closeFields(numbers, 6));
    // That release gave the folds' mean, from noisier test samples.
    expect(lab.folds(scene).mean).toMatchObject(closeFields(released, 1));
  },
);

test("the stored links cover the whole catalog", () => {
  const words = new Set(stored.flatMap(({ link }) => link.split(/[=&,]/)));
  const ids = [...catalog.shapes, ...catalog.samplers, ...catalog.models].map(({ id }) => id);
  expect(ids.filter((id) => !words.has(id))).toEqual([]);
});

test("a written link spells out every value, and reads back as the same scene", () => {
  for (const link of [
    ...stored.map((each) => each.link),
    "",
    "shape=none&edits=1::0.5:-2,0:3,0:4:1:1",
  ]) {
    const { scene } = readLink(link);
    expect(readLink(writeLink(scene))).toEqual({ scene, ignored: [], lacksTable: false });
  }
  const keys = [
    ...new URLSearchParams(writeLink(readLink("sampler=smote&model=knn").scene)).keys(),
  ];
  expect(keys).toEqual(
    expect.arrayContaining([
      "v",
      "labelNoise",
      "smote.k",
      "smote.ratio",
      "knn.k",
      "threshold",
      "seed",
    ]),
  );
});

test("a damaged link opens what it can, and lists the rest", () => {
  const { scene, ignored } = readLink(
    "#shape=ring&amp;points=lots&sampler=smote,wishful&smote.k=0&model=knn&knn.k=7&%E0=%&edits=1::2",
  );
  expect(scene).toMatchObject({
    data: { shape: "ring", points: 1000 },
    samplers: [{ method: "smote", k: 5 }],
    model: { k: 7 },
  });
  expect(ignored.map((part) => part.split("=")[0]).toSorted()).toEqual([
    "edits",
    "points",
    "sampler",
    "smote.k",
    "\ufffd",
  ]);
});

test("the opening scene has safe, danger and noise points", () => {
  const { safe, danger, noise } = lab.points(opening).marks;
  expect(Math.min(safe.length, danger.length, noise.length)).toBeGreaterThanOrEqual(4);
});

test.each(Object.entries(presets))("the example %s runs without a note", (_, link) => {
  expect(lab.run(readLink(link).scene).notes).toEqual([]);
});
