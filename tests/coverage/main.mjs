// How often intervals and bands hold what they claim to: `npm run coverage [-- SEEDS]`.
// The truth is the mean over all the seeds.
import { load } from "../../lib/index.js";

const lab = await load();
const seeds = Array.from({ length: Number(process.argv[2] ?? 200) }, (_, i) => i + 1);
const LEAST = 0.9;

const NOISE = { labelNoise: 0.5, points: 300, prevalence: 0.1 };
const MOONS = { shape: "moons", points: 300, overlap: 0.5 };
const BLOBS = { points: 1000, overlap: 0.5 };

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

function sceneOf(shape, isTable, seed) {
  if (!isTable) return { seed, data: shape };
  lab.keepTable("table", lab.generate({ ...shape, seed }));
  return { seed, data: { table: "table" } };
}

/** Of one entry's intervals for one measure: how many are claimed, and how many of those miss. */
function tally(intervals) {
  const defined = intervals.filter((each) => Number.isFinite(each.mean));
  const truth = mean(defined.map((each) => each.mean));
  const claimed = defined.filter(({ low }) => !Number.isNaN(low));
  const missed = claimed.filter(({ low, high }) => truth < low || truth > high);
  return { defined: defined.length, claimed: claimed.length, missed: missed.length };
}

function tournamentRow(name, shape, isTable, rule, models) {
  const contest = { samplers: [[{ method: "smote" }]], models: models.map((model) => ({ model })) };
  const runs = seeds.map((seed) =>
    lab.tournament({ ...sceneOf(shape, isTable, seed), decision: { rule } }, contest),
  );
  const cells = lab.catalog().measures.flatMap(({ id }) => {
    const tables = runs.map((run) => lab.standings(run, run.trials, id).entries);
    return tables[0].flatMap((_, entry) =>
      ["score", "difference"].map((part) => ({
        name: `${id}, entry ${entry}, ${part}`,
        ...tally(tables.map((table) => table[entry][part])),
      })),
    );
  });
  const total = (key) => cells.reduce((sum, cell) => sum + cell[key], 0);
  const worst = cells.reduce((one, other) => (other.missed > one.missed ? other : one));
  const least = 1 - worst.missed / seeds.length;
  if (least < LEAST) process.exitCode = 1;
  return {
    tournament: name,
    claimed: percent(total("claimed") / total("defined")),
    cover: percent(1 - total("missed") / total("claimed")),
    "worst cell, seeds without a miss": `${percent(least)} (${worst.name})`,
  };
}

function bandRow(name, shape, isTable, model) {
  const runs = seeds.map((seed) => {
    const scene = { ...sceneOf(shape, isTable, seed), model: { model } };
    return { shown: lab.outcome(scene).measures.averagePrecision, ...lab.band(scene) };
  });
  const truth = mean(runs.map(({ shown }) => shown));
  const share = (pick) =>
    mean(
      runs.map(({ low, high, ...run }) =>
        Number(low.averagePrecision <= pick(run) && pick(run) <= high.averagePrecision),
      ),
    );
  return {
    band: name,
    "holds the shown score": percent(share(({ shown }) => shown)),
    "holds the mean of all seeds": percent(share(() => truth)),
  };
}

console.table([
  tournamentRow("noise, tuned for F1", NOISE, false, "f1", ["tree"]),
  tournamentRow("moons", MOONS, false, "manual", ["logistic", "tree"]),
  tournamentRow("a table of noise", NOISE, true, "manual", ["logistic", "knn", "tree"]),
  tournamentRow("a table of noise, tuned for F1", NOISE, true, "f1", ["logistic", "knn", "tree"]),
  tournamentRow("a table of 300 moons", MOONS, true, "manual", ["logistic", "knn", "tree"]),
  tournamentRow("a table of 1,000 blobs", BLOBS, true, "manual", ["logistic", "tree"]),
]);
console.table([
  bandRow("moons, tree", MOONS, false, "tree"),
  bandRow("a table of 1,000 blobs, kNN", BLOBS, true, "knn"),
  bandRow("a table of 1,000 blobs, logistic", BLOBS, true, "logistic"),
  bandRow("a table of 300 moons, tree", MOONS, true, "tree"),
]);
