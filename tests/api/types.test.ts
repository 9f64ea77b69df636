// The bindings build their results by hand, and wasm/types only claims what they hold. This writes
// real results out as literals, and has tsc hold each against its declared type.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { type Lab, load, type Scene } from "skewlab";
import { expect, test } from "vitest";

const lab = await load();
const data = { shape: "moons", points: 120, prevalence: 0.2, overlap: 0.4 };
const table = lab.generate(data);
const scores = table.x.filter((_, i) => i % 2 === 0);
// Between 0 and 1, so that a column can stand for probabilities.
lab.keepTable("own", { ...table, x: table.x.map((value) => 1 / (1 + Math.exp(-value))) });

lab.keepTable("mixed", { ...table, x: table.x.map((value, i) => (i % 2 ? value : +(value > 0))) });
const mixed: Scene = { data: { table: "mixed" }, samplers: [{ method: "smote" }] };

const catalog = lab.catalog();
const methods = catalog.samplers.map(({ id }) => ({ method: id }));
const chain = [{ method: "smote" }, { method: "tomek" }];
const modelled = catalog.models.map(({ id }) => ({ data, model: { model: id } }));
const trained: Scene[] = [
  { data, samplers: chain },
  { data: { table: "own", axes: "components" }, samplers: chain },
];
const scenes: Scene[] = [...trained, { data: { table: "own", scores: 0, baseline: 1 } }];
// The second model fails, which fills the fields for errors.
const wide = { data: { ...data, noiseFeatures: 30 } };
const contest = { samplers: [chain], models: [{}, { degree: 6 }], repeats: 2 };
const tournament = lab.tournament(wide, contest);
const grid = { columns: 2, rows: 2 };
const counts = { x: [0, 1, 1, 0], y: [0, 1, 1, 0], features: 1 };

/** Results of every call, chosen so that lists have items and optional parts occur. */
const samples: Record<keyof Lab, () => unknown[]> = {
  catalog: () => [catalog],
  generate: () => [table],
  resample: () => [...methods, { chain }].map((options) => lab.resample(table, options)),
  score: () => modelled.map(({ model }) => lab.score(counts, counts, model)),
  evaluate: () => [lab.evaluate(table.y, scores)],
  run: () => scenes.map(lab.run),
  points: () => scenes.map(lab.points),
  results: () => scenes.map(lab.results),
  testPoints: () => scenes.map(lab.testPoints),
  surface: () => [lab.surface({ data }, grid)],
  bestSurface: () => [lab.bestSurface({ data }, grid)],
  onStage: () => [lab.onStage(() => {})],
  keepTable: () => [lab.keepTable("spare", table)],
  dropTable: () => [lab.dropTable("spare")],
  columns: () => [lab.columns(mixed)],
  importance: () => [lab.importance(mixed)],
  votes: () => [lab.votes(mixed, table.y.length)],
  rows: () => scenes.map(lab.rows),
  testRows: () => scenes.map(lab.testRows),
  explain: () => modelled.map((scene) => lab.explain(scene, 0, 0)),
  portrait: () => modelled.map(lab.portrait),
  naiveBayes: () => [lab.naiveBayes(counts, [1])],
  outcome: () => scenes.map(lab.outcome),
  curves: () => scenes.map(lab.curves),
  folds: () => scenes.map(lab.folds),
  tradeoff: () => scenes.map(lab.tradeoff),
  guides: () => scenes.map(lab.guides),
  calibration: () => scenes.map(lab.calibration),
  band: () => [lab.band({ data })],
  leakage: () => trained.map(lab.leakage),
  diagnose: () => [lab.diagnose([9, 1].map((positive) => ({ positive, negative: 5 })))],
  measure: () => [scores, table.y].map((each) => lab.measure(table.y, each)),
  compare: () => [lab.compare(wide, [{}, { model: { degree: 6 } }])],
  planTournament: () => [lab.planTournament(wide, contest)],
  tournamentJob: () => [lab.tournamentJob(wide, contest, 0)],
  tournament: () => [tournament],
  standings: () => [lab.standings(tournament, tournament.trials)],
};

/** A value as TypeScript, a field to a line. */
function literal(value: unknown): string {
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}()`;
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, each]) => `${literal(key)}: ${literal(each)},\n`);
  return `{\n${fields.join("")}}`;
}

test("every call has a sample", () => {
  expect(Object.keys(samples).sort()).toEqual(Object.keys(lab).sort());
});

test("every call returns what it declares, no more and no less", () => {
  // Inside the package, so that "skewlab" resolves as it does for users.
  const folder = new URL("../../build/types/", import.meta.url);
  mkdirSync(folder, { recursive: true });
  const files = Object.entries(samples).map(([call, sample]) => {
    const type = `ReturnType<import("skewlab").Lab["${call}"]>`;
    const claims = sample().map((result) => `(${literal(result)}) satisfies ${type};\n`);
    expect(claims, call).not.toEqual([]);
    writeFileSync(new URL(`${call}.ts`, folder), claims.join(""));
    return `${call}.ts`;
  });
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", types: [] };
  writeFileSync(new URL("tsconfig.json", folder), JSON.stringify({ compilerOptions, files }));
  const { stdout, status } = spawnSync("tsc", { cwd: folder, encoding: "utf8" });
  expect(stdout).toBe("");
  expect(status).toBe(0);
});
