// Every method through the JavaScript API, beside its peer, on the same arrays.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { load } from "skewlab";
import { CALLS, ROWS, TABLES, tableOf } from "./cases.mjs";
import { fastest, figure, LIMITS, printHead, printRow } from "./timing.mjs";

function startPeer() {
  const threads = Object.fromEntries(
    ["OMP", "OPENBLAS", "MKL"].map((name) => [`${name}_NUM_THREADS`, "1"]),
  );
  const child = spawn(process.env.SKEWLAB_PYTHON, ["-B", join(import.meta.dirname, "peer.py")], {
    env: { ...process.env, ...threads },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const folder = mkdtempSync(join(tmpdir(), "skewlab-bench-"));
  const read = async () => JSON.parse((await lines.next()).value);
  return {
    read,
    ask({ train, test }, call, options) {
      const arrays = { x: train.x, y: train.y, testX: test.x, testY: test.y };
      for (const [name, array] of Object.entries(arrays)) writeFileSync(join(folder, name), array);
      child.stdin.write(
        `${JSON.stringify({ folder, features: train.features, call, options, ...LIMITS })}\n`,
      );
      return read();
    },
    stop() {
      child.stdin.end();
      rmSync(folder, { recursive: true });
    },
  };
}

function agrees(row, table, ours, theirs) {
  const allowed = table.repeats ? row.tied : row.within;
  return ours.every(
    (value, i) => Math.abs(value - theirs[i]) <= allowed * Math.max(1, value, theirs[i]),
  );
}

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export async function benchMethods(only, seed) {
  const lab = await load();
  const peer = startPeer();
  console.log("Peers:", await peer.read());
  console.log(
    "Each cell: the peer's time over ours (ours in ms). * marks fewer rows, † a peer that failed.",
  );
  const peerReplies = new Map();
  const ratios = TABLES.map(() => []);
  const disagreements = [];

  async function cell(row, table, column) {
    if (table.features > row.mostFeatures) return "";
    const points = Math.min(table.points, row.mostPoints ?? table.points);
    const data = tableOf(lab, table, points, seed);
    for (const part of row.convert ? [data.train, data.test] : []) part.x = part.x.map(row.convert);
    const peerOptions = row.peerOptions ?? row.options;
    const key = JSON.stringify([column, row.call, peerOptions]);
    if (!peerReplies.has(key)) peerReplies.set(key, await peer.ask(data, row.call, peerOptions));
    const { milliseconds, summary, error } = peerReplies.get(key);
    const rounds = row.takesPeersRounds && summary && { rounds: summary[1] };
    const [run, summarise] = CALLS[row.call](lab, data, { ...row.options, ...rounds });
    const [ours, result] = fastest(run);
    if (error) return `† (${figure(ours)})`;
    if (!agrees(row, table, summarise(result), summary)) {
      disagreements.push(
        `${row.name} on ${table.name} (${data.shape}): ${summarise(result)} against ${summary}`,
      );
    }
    ratios[column].push(milliseconds / ours);
    return `${figure(milliseconds / ours)}× (${figure(ours)})${points < table.points ? "*" : ""}`;
  }

  printHead("Method", ...TABLES.map(({ name }) => name));
  for (const row of ROWS.filter(({ name }) => only.test(name))) {
    const cells = [];
    for (const [column, table] of TABLES.entries()) cells.push(await cell(row, table, column));
    printRow(row.name, ...cells);
  }
  peer.stop();
  printRow("**Geometric mean**", ...ratios.map((each) => `**${figure(geometricMean(each))}×**`));
  printRow("Least", ...ratios.map((each) => `${figure(Math.min(...each))}×`));
  console.log(`\nGeometric mean of all cells: ${figure(geometricMean(ratios.flat()))}×`);
  for (const text of disagreements) console.error(`The results differ for ${text}`);
  if (disagreements.length > 0) process.exitCode = 1;
}
