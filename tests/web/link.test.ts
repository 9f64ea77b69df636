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
    expect(readLink(writeLink(scene))).toEqual({ scene, view: {}, ignored: [], lacksTable: false });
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

test("a sampler that comes twice has settings of its own, which start from the first's", () => {
  const { scene } = readLink(
    "sampler=smote,tomek,smote&smote.k=3&smote.ratio=0.2&smote.2.ratio=0.6",
  );
  expect([scene.samplers[0], scene.samplers[2]]).toEqual([
    { method: "smote", k: 3, ratio: 0.2 },
    { method: "smote", k: 3, ratio: 0.6 },
  ]);
  expect(readLink(writeLink(scene)).scene).toEqual(scene);
});

test.each([
  ["1,000", "", 1000],
  ["1,000", "pt", 1],
  ["1.000", "pt", 1000],
  ["0,5", "", 0.5],
  ["many", "", "many"],
])(
  "a worksheet's count %s, in a link of language '%s', is %s for every reader",
  (text, lang, count) => {
    const bands = JSON.stringify([
      ["T4", "ill", "well"],
      ["1,000", text, "2"],
    ]);
    const { view } = readLink(String(new URLSearchParams({ bands, lang })));
    expect(JSON.parse(view.bands)[1]).toEqual(["1,000", count, 2]);
  },
);

test("a link to the diagnostic test that has no pretest means its deployment", () => {
  const { scene, view } = readLink("page=worksheets&sheet=diagnostic&deployment=0.01");
  expect(view.pretest).toBe("0.01");
  expect(readLink(writeLink(scene, { sheet: "diagnostic" })).view).toEqual({ sheet: "diagnostic" });
});

test("a misspelt item of a list spoils only itself", () => {
  expect(readLink("show=roc,rp&hide=safe,save")).toMatchObject({
    view: { show: "roc", hide: "safe" },
    ignored: ["show=rp", "hide=save"],
  });
  expect(readLink("show=rco").view.show).toBe("sentence");
});

test("the opening scene has safe, danger and noise points", () => {
  const { safe, danger, noise } = lab.points(opening).marks;
  expect(Math.min(safe.length, danger.length, noise.length)).toBeGreaterThanOrEqual(4);
});

test.each(Object.entries(presets))("the example %s runs without a note", (_, link) => {
  expect(lab.run(readLink(link).scene).notes).toEqual([]);
});
