import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportSite } from "../../bin/export.mjs";
import { load } from "../../lib/index.js";

function folderWith(index) {
  const folder = mkdtempSync(join(tmpdir(), "skewlab-export-"));
  writeFileSync(join(folder, "index.html"), index);
  return folder;
}

test("an export replaces its own files, and nobody else's", () => {
  const [first, second, course] = ["first", "second", "my course"].map(folderWith);
  mkdirSync(join(first, "assets"));
  writeFileSync(join(first, "assets/a.js"), "");
  expect(exportSite(first, course)).toEqual(["index.html"]);
  expect(readdirSync(course)).toEqual(["index.html"]);

  const index = join(course, "lab/index.html");
  for (const site of [first, second]) expect(exportSite(site, join(course, "lab"))).toEqual([]);
  expect(readFileSync(index, "utf8")).toBe("second");
  writeFileSync(index, "edited");
  expect(exportSite(first, join(course, "lab"))).toEqual(["index.html"]);
  expect(readFileSync(index, "utf8")).toBe("edited");
});

const folder = mkdtempSync(join(tmpdir(), "skewlab-run-"));
const ROWS = Array.from({ length: 90 }, (_, i) => [
  (i * 37) % 53,
  ((i * 17) % 29) + 0.5,
  i % 4,
  Number(i % 6 === 0),
]);
writeFileSync(
  join(folder, "ward.csv"),
  [
    "weight,pulse,bed,state",
    ...ROWS.map(([a, b, bed, ill]) => [a, b, "abcd"[bed], ill ? "ill" : "well"]),
    "1,2,a,",
  ].join("\n"),
);
writeFileSync(join(folder, "empty.csv"), "");

const run = (...args) =>
  spawnSync(
    process.execPath,
    [join(import.meta.dirname, "../../bin/skewlab.mjs"), "run", ...args],
    { cwd: folder, encoding: "utf8", maxBuffer: 1e8 },
  );
const printed = (...args) => JSON.parse(run(...args).stdout);

test("run gives the library's numbers for a file, and the link's keys overrule what suits it", async () => {
  const lab = await load();
  lab.keepTable("ward", {
    x: Float64Array.from(ROWS.flatMap((row) => row.slice(0, 3))),
    y: Uint8Array.from(ROWS, (row) => row[3]),
    features: 3,
    columns: [{ name: "weight" }, { name: "pulse" }, { name: "bed", levels: [..."abcd"] }],
  });
  for (const [keys, degree] of [
    ["", 1],
    ["&logistic.degree=2", 2],
  ]) {
    const { table, results } = printed(
      "ward.csv",
      "--link",
      `http://example.org/#shape=table&sampler=tomek&seed=3${keys}`,
    );
    expect(table).toEqual({
      rows: 90,
      minority: 15,
      classColumn: "state",
      minorityClass: "ill",
      features: ["weight", "pulse", "bed"],
      split: "folds",
      leftOut: 1,
    });
    const { treatment } = lab.results({
      data: { table: "ward" },
      seed: 3,
      samplers: [{ method: "tomek" }],
      model: { model: "logistic", degree },
    });
    expect(results.treatment.measures.rocAuc).toBeCloseTo(treatment.measures.rocAuc, 12);
    expect(results.treatment.thresholds).toEqual([...treatment.thresholds]);
  }
});

test("run takes the class and the minority that it is given", () => {
  const { table } = printed("ward.csv", "--class", "Bed", "--minority", "c");
  expect(table).toMatchObject({ rows: 91, minority: 22, classColumn: "bed", minorityClass: "c" });
  expect(table.features).toEqual(["weight", "pulse", "state"]);
});

// The counts are those of the packages' own summaries.
test.each([
  ["sensors", 18_914, 149, 2, "time"],
  ["loans", 9857, 517, 22, "folds"],
  ["credit", 4454, 1254, 13, "folds"],
])("run has the real table %s", (id, rows, minority, features, split) => {
  const { table, results } = printed("--link", `data=${id}&sampler=none&model=gaussian-nb`);
  expect(table).toMatchObject({
    rows,
    minority,
    split,
    leftOut: 0,
    features: { length: features },
  });
  expect(results.treatment.measures.rocAuc).toBeGreaterThan(0.6);
});

test.each([
  [["absent.csv"], "There is no file absent.csv."],
  [["."], ". is a folder."],
  [["empty.csv"], "empty.csv is empty."],
  [["ward.csv", "--class", "fate"], 'no column "fate". It has "weight", "pulse"'],
  [["ward.csv", "--minority", "gone"], 'no value "gone". It has "ill", "well"'],
  [["ward.csv", "--link", "model=oracle"], "cannot be used: model=oracle"],
  [["ward.csv", "--link", "split=time"], "no column for this split"],
  [["--link", "data=nothing"], "cannot be used: data=nothing"],
  [["--link", "shape=table"], "Name its FILE"],
  [["--class", "state"], "need a FILE"],
  [["ward.csv", "empty.csv"], "Usage"],
])("run refuses %j", (args, words) => {
  const { status, stdout, stderr } = run(...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(words);
  expect(stderr).not.toMatch(/^\s+at /m);
});
