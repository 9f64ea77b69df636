// Exported scripts, run with the real libraries.
import { rmSync } from "node:fs";
import { unzipSync } from "fflate";
import { dataOf, scriptOf } from "../../formats/python/script.js";
import { load } from "../../lib/index.js";
import { download, expect, idle, press, test, upload } from "../browser/support.js";
import { mixedTable } from "./mixed-table.js";
import { folderWith, run } from "./programs.js";

const RANDOM_SCENES = Number(process.env.SKEWLAB_SCENES ?? 60);

const lab = await load();
const catalog = lab.catalog();

// ROC AUC, average precision, precision and recall may lie this far from what Python gives.
const EXACT = [1e-5, 1e-5, 1e-5, 1e-5];
const CHANCE = [0.02, 0.03, 0.03, 0.03];
/** Reasons that no seed makes up for, widest first. */
const BIASES = [
  [/no clear best fit/, [0.2, 0.3, 0.3, 0.3]],
  [/product of two uniform|Skewlab takes the first/, [0.05, 0.08, 0.08, 0.08]],
  [/tie but for rounding/, [0.03, 0.03, 0.05, 0.05]],
];
/** More seeds are tried only while Skewlab lies outside the range so far. */
const SEEDS = [0, 4, 16, 50, 200];

/** Runs the script under other seeds, in one process. */
const RESEED = `import re, sys
script = open("scene.py").read()
for seed in range(*map(int, sys.argv[1:])):
    try:
        exec(re.sub("(?m)^SEED = .*", f"SEED = {1000 + seed}", script), {"__file__": "scene.py"})
    except (ValueError, IndexError):
        if "Try another SEED" not in script:
            raise
`;

const columnOf = (printed, name) =>
  [...printed.matchAll(new RegExp(`${name} (\\S+)`, "g"))].map(([, value]) => Number(value));

function covers(values, wanted, bound) {
  // Precision is undefined where nothing is flagged.
  if (Number.isNaN(wanted)) return values.some(Number.isNaN);
  const defined = values.filter((value) => !Number.isNaN(value));
  return Math.min(...defined) - bound <= wanted && wanted <= Math.max(...defined) + bound;
}

/** Skewlab's numbers must be Python's, or if the head blames chance, among those of other seeds. */
function check(files, given) {
  const head = String(Buffer.from(files["scene.py"])).split('"""')[1];
  const isRandom = /random/.test(head);
  const bounds =
    given ?? BIASES.find(([reason]) => reason.test(head))?.[1] ?? (isRandom ? CHANCE : EXACT);
  const folder = folderWith({ ...files, "reseed.py": RESEED });
  let printed = "";
  const misses = () => {
    const [python, skewlab] = ["Python", "Skewlab"].map((name) => columnOf(printed, name));
    const ofMeasure = (measure) => python.filter((_, place) => place % 4 === measure);
    return [0, 1, 2, 3].filter((i) => !covers(ofMeasure(i), skewlab[i], bounds[i]));
  };
  try {
    printed = run(folder, "python", "scene.py");
  } catch (error) {
    if (!head.includes("Try another SEED")) throw error;
  }
  for (let i = 1; isRandom && i < SEEDS.length && misses().length > 0; i++)
    printed += run(folder, "python", "reseed.py", String(SEEDS[i - 1]), String(SEEDS[i]));
  expect(misses(), `${folder}\n${head}\n${printed}`).toEqual([]);
  rmSync(folder, { recursive: true });
}

/** With every value spelled out, as on the page. */
function complete(parameters, given) {
  const settings = { ...given };
  for (const { name, when, default: value } of parameters) {
    if (when && !when.values.includes(settings[when.name])) delete settings[name];
    else settings[name] ??= value;
  }
  return settings;
}
const parametersOf = (entries, id) => entries.find((entry) => entry.id === id).parameters;
const sampler = (method, given) =>
  complete(parametersOf(catalog.samplers, method), { method, ...given });
const model = (id, given) => complete(parametersOf(catalog.models, id), { model: id, ...given });

const MOONS = { shape: "moons", points: 1000, prevalence: 0.05, overlap: 0.45 };

/** `source` says what becomes of the generated rows: a shape, a table, a painting or scores. */
function filesOf({ table, source = "shape", shape = MOONS, seed = 1, samplers = [], ...rest }) {
  const scene = {
    seed,
    data: shape,
    edits: [],
    samplers,
    model: rest.model ?? model("logistic", { degree: 2 }),
    decision: complete(catalog.decision, rest.decision),
    ...(rest.split && { split: { by: rest.split } }),
  };
  if (table) {
    lab.keepTable("own", table);
    scene.data = { table: "own" };
  } else if (source !== "shape") {
    const { x, y, features } = lab.generate(shape);
    lab.keepTable("own", { x: x.map((value, i) => value * (i % features ? 1 : 100)), y, features });
    scene.data = { table: { table: "own" }, scores: { table: "own", scores: 1 } }[source] ?? null;
    if (source === "painting")
      scene.edits = Array.from(y, (label, row) => ({
        label,
        to: [x[row * features], x[row * features + 1]],
      }));
  }
  const training = lab.rows(scene);
  const { treatment: outcome, split } = lab.results(scene);
  const data = dataOf(lab.testRows(scene), scene.data?.shape ? training : undefined);
  return {
    "scene.py": scriptOf({ scene, outcome, split, training, table }),
    "data.csv": [...data].join(""),
  };
}

const chain = (...methods) => ({ samplers: methods.map((method) => sampler(method)) });
const TINY = { ...MOONS, points: 40, prevalence: 0.1 };
const APART = { shape: "blobs", points: 400, prevalence: 0.1, overlap: 0 };

const cases = {
  ...Object.fromEntries(catalog.samplers.map(({ id }) => [id, chain(id)])),
  ...Object.fromEntries(catalog.models.map(({ id }) => [id, { model: model(id) }])),
  "a sampler twice": chain("smote", "tomek", "smote"),
  "OSS on balanced classes": chain("smote", "oss"),
  "CNN on balanced classes": chain("smote", "cnn"),
  "NearMiss on a larger minority": {
    samplers: [sampler("smote", { ratio: 1.5 }), sampler("nearmiss", { ratio: 3 })],
  },
  "kNN with k above the rows": { shape: TINY, model: model("knn", { k: 50 }) },
  "SMOTE with k above the rows": { source: "table", shape: TINY, ...chain("smote") },
  "ADASYN with few children": { samplers: [sampler("adasyn", { ratio: 0.06 })] },
  "ADASYN on separated classes": { shape: APART, ...chain("adasyn") },
  "a ratio that only some folds meet": {
    source: "table",
    shape: { ...MOONS, points: 112, prevalence: 0.107 },
    samplers: [sampler("smote", { ratio: 0.125 })],
  },
  "ENN with tied votes": { samplers: [sampler("enn", { k: 4, clean: "both" })] },
  "RUSBoost after SMOTE": { ...chain("smote"), model: model("rusboost") },
  "weighted bagging": { model: model("bagging", { classWeight: 20 }) },
  "weighted, balanced bagging": {
    model: model("bagging", { base: "knn", balanced: true, rounds: 5, classWeight: "balanced" }),
  },
  "unsmoothed naive Bayes": { shape: TINY, model: model("categorical-nb", { alpha: 0 }) },
  "weighted kNN": { model: model("knn", { classWeight: 7 }), decision: { rule: "f1" } },
  "a threshold that flags nothing": {
    model: model("majority"),
    decision: { rule: "cost", missCost: 1 },
  },
  "a deployed table": { source: "table", decision: { rule: "cost", deployment: 0.01 } },
  "a table of scores": { source: "scores", decision: { rule: "youden" } },
};

for (const [name, scene] of Object.entries(cases)) test(name, () => check(filesOf(scene)));

for (const { id } of catalog.models.filter(({ id }) => id.endsWith("-nb"))) {
  test(`${id} matches exactly where scores are apart`, () =>
    check(filesOf({ model: model(id, { classWeight: 3 }) }), EXACT));
}

const UNDRAWN_SAMPLERS = ["nearmiss", "tomek", "enn"];
const UNDRAWN_MODELS = [
  "logistic",
  "knn",
  "gaussian-nb",
  "multinomial-nb",
  "bernoulli-nb",
  "categorical-nb",
];
const linear = { model: model("logistic", { degree: 1 }) };

/** Nothing is drawn in these, so they check the core's filling, levels, distances and splits. */
const undrawn = {
  ...Object.fromEntries(UNDRAWN_SAMPLERS.map((id) => [id, chain(id)])),
  ...Object.fromEntries(UNDRAWN_MODELS.map((id) => [id, { model: model(id) }])),
  "a chain": { samplers: [sampler("enn", { clean: "both" }), sampler("nearmiss", { ratio: 0.5 })] },
  "weighted naive Bayes": { model: model("gaussian-nb", { classWeight: "balanced" }) },
  "a tuned threshold": { decision: { rule: "f1" } },
  "gaps alone": { table: mixedTable({ levels: [] }), ...chain("tomek") },
  "no gaps": { table: mixedTable({ gaps: 0 }), ...chain("enn") },
  "one gap": { table: mixedTable({ gaps: 0.0006 }), model: model("gaussian-nb") },
  "over 50 levels": { table: mixedTable({ levels: [3, 90] }), ...chain("tomek") },
  "over 50 levels in naive Bayes": {
    table: mixedTable({ levels: [90] }),
    model: model("gaussian-nb"),
  },
  "unseen levels": { table: mixedTable({ rows: 150, levels: [45] }), model: model("gaussian-nb") },
  "categories alone": { table: mixedTable({ numbers: 0 }) },
  "categories alone in naive Bayes": {
    table: mixedTable({ numbers: 0 }),
    model: model("gaussian-nb"),
  },
  "the value difference metric": {
    table: mixedTable({ numbers: 0, levels: [9, 12, 15, 20, 25, 30] }),
    ...chain("enn"),
  },
  groups: { table: mixedTable({ hasGroups: true }), ...chain("enn") },
  times: { table: mixedTable({ hasTimes: true }), split: "time", ...chain("tomek") },
  "times on plain numbers": {
    table: mixedTable({ hasTimes: true, levels: [], gaps: 0 }),
    split: "time",
    decision: { rule: "f1" },
  },
};

for (const [name, scene] of Object.entries(undrawn)) {
  test(`mixed, exactly: ${name}`, () =>
    check(filesOf({ table: mixedTable(), ...linear, ...scene }), EXACT));
}

const drawn = {
  ...Object.fromEntries(
    catalog.samplers
      .filter(({ id }) => !UNDRAWN_SAMPLERS.includes(id))
      .map(({ id }) => [id, chain(id)]),
  ),
  ...Object.fromEntries(
    catalog.models
      .filter(({ id }) => !UNDRAWN_MODELS.includes(id))
      .map(({ id }) => [id, { model: model(id, "rounds" in model(id) && { rounds: 8 }) }]),
  ),
  "borderline-2": { samplers: [sampler("borderline-smote", { variant: 2 })] },
  "SMOTE on gaps alone": { table: mixedTable({ levels: [] }), ...chain("smote") },
  "SMOTE on categories alone": {
    table: mixedTable({ numbers: 0, levels: [9, 12, 15, 20] }),
    ...chain("smote"),
  },
  "SMOTE by group": { table: mixedTable({ hasGroups: true }), ...chain("smote") },
  "bagged naive Bayes": { model: model("bagging", { base: "gaussian-nb", rounds: 5 }) },
};

for (const [name, scene] of Object.entries(drawn))
  test(`mixed: ${name}`, () => check(filesOf({ table: mixedTable(), ...linear, ...scene })));

test("common scenes need no helper", () => {
  const methods = ["random-over", "smote", "borderline-smote", "random-under", "nearmiss", "oss"];
  const scenes = [
    ...methods.map((method) => chain(method)),
    chain("smote", "enn"),
    ...["knn", "tree", "bagging"].map((id) => ({ ...chain("smote"), model: model(id) })),
    { model: model("logistic", { classWeight: "balanced" }) },
  ];
  for (const source of ["shape", "table"]) {
    for (const scene of scenes)
      expect(filesOf({ ...scene, source })["scene.py"]).not.toMatch(/^(class|def) /m);
  }
});

function randomScene(next) {
  const pick = (...values) => values[Math.floor(next() * values.length)];
  const values = {
    ratio: () => pick(1, 1, 0.5, 0.06, 0.3, 0.85, 2),
    k: () => pick(1, 2, 3, 5, 8, 60),
    m: () => pick(2, 5, 10, 60),
    majorityClusters: () => pick(1, 3, 6),
    minorityClusters: () => pick(1, 2, 6),
    classWeight: () => pick(1, 1, 1, "balanced", 0.5, 8),
    degree: () => pick(1, 2, 3),
    l2: () => pick(1, 1, 0.01, 30, 0),
    alpha: () => pick(1, 1, 0.1, 4, 0),
    binarize: () => pick(0, 0.4),
    maxDepth: () => pick(1, 3, 8),
    minLeaf: () => pick(1, 1, 5),
    rounds: () => pick(1, 4, 10),
    costRatio: () => pick(1, 1.25, 2),
    threshold: () => pick(0.5, 0.5, 0.2),
    deployment: () => pick("same", "same", 0.01, 0.3),
  };
  const settings = (parameters) =>
    Object.fromEntries(
      parameters.map(({ name, choices, default: value }) => [
        name,
        values[name]?.() ?? pick(...choices) ?? value,
      ]),
    );
  const choose = (make, entries) => {
    const { id, parameters } = pick(...entries);
    return make(id, settings(parameters));
  };
  return {
    source: pick("shape", "shape", "table", "table", "painting"),
    seed: Math.floor(next() * 1000),
    shape: {
      shape: pick(...catalog.shapes).id,
      points: pick(40, 150, 400),
      prevalence: pick(0.02, 0.1, 0.3, 0.5),
      overlap: pick(0, 0.3, 0.6),
      noiseFeatures: pick(0, 0, 2),
    },
    samplers: Array.from({ length: pick(0, 1, 1, 2, 2, 3) }, () =>
      choose(sampler, catalog.samplers),
    ),
    model: choose(model, catalog.models),
    decision: { ...settings(catalog.decision), ...pick({ rule: "manual" }, {}) },
  };
}

/** Polynomial terms of so many levels would take minutes. */
function onMixedTable(scene, number) {
  const split = ["folds", "group", "time"][number % 3];
  const table = mixedTable({ rows: 300, hasGroups: true, hasTimes: true });
  return {
    ...scene,
    table,
    split,
    model: { ...scene.model, ...(scene.model.degree && { degree: 1 }) },
  };
}

// The last quarter are on a mixed table.
for (let number = 1; number <= (RANDOM_SCENES * 4) / 3; number++) {
  test(`random scene ${number}`, () => {
    let state = Math.imul(number, 0x9e3779b9);
    const next = () => {
      state = (Math.imul(state ^ (state >>> 15), 1664525) + 1013904223) >>> 0;
      return state / 2 ** 32;
    };
    for (;;) {
      try {
        const scene = randomScene(next);
        return check(filesOf(number > RANDOM_SCENES ? onMixedTable(scene, number) : scene));
      } catch (error) {
        // The page exports no scene that Skewlab itself refuses.
        if (!/few-for-folds|class|one-minority/.test(error.code)) throw error;
      }
    }
  });
}

test("through the page: a shape", async ({ page, open }) => {
  await open("shape=moons&sampler=tomek&model=gaussian-nb&rule=cost&deployment=0.01");
  await press(page, "Export");
  check(unzipSync(await download(page, "Script and data (zip)")));
  expect(String(await download(page, "Test scores"))).toContain("label,score,weight");
});

test("through the page: a table with awkward names", async ({ page, open }) => {
  const { x, y } = lab.generate({ ...MOONS, noiseFeatures: 1 });
  const lines = Array.from(y, (label, row) => [...x.subarray(3 * row, 3 * row + 3), label]);
  await open("sampler=enn&model=logistic&rule=f1");
  await upload(page, "table.csv", [String.raw`"a""\",größe,c,class`, ...lines].join("\n"));
  await page.getByLabel("The other columns are").selectOption("false");
  await press(page, "Show the plots");
  await expect(page.locator("#results")).toContainText("cross-validation");
  await idle(page);
  await press(page, "Export");
  check(unzipSync(await download(page, "Script and data (zip)")));
});
