// The time and memory that opening a large table takes.
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MOVES, ready, timeMoves } from "./moves.mjs";
import { memoryGauge } from "./page-memory.mjs";
import { figure } from "./timing.mjs";

const CELLS = {
  numeric: (value) => value.toPrecision(15),
  /** Ten categories of five levels, and gaps in three columns of numbers. */
  mixed(value, column) {
    if (column >= 20)
      return ["north", "south", "east", "west", "centre"][Math.floor(Math.abs(value) * 100) % 5];
    return column >= 17 && value > 1.6 ? "" : value.toPrecision(6);
  },
};

/** The shape and the size of the well-known card-fraud table. */
function writeLargeTable(lab, path, seed, kind) {
  const { x, y } = lab.generate({
    points: 285_000,
    prevalence: 0.0017,
    noiseFeatures: 28,
    overlap: 0.4,
    seed,
  });
  appendFileSync(path, `${Array.from({ length: 30 }, (_, i) => `V${i + 1}`)},Class\n`);
  for (let first = 0; first < y.length; first += 5000) {
    const lines = Array.from(y.subarray(first, first + 5000), (label, i) => {
      const values = Array.from(x.subarray(30 * (first + i), 30 * (first + i + 1)), CELLS[kind]);
      return `${values},"${label}"\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

export async function benchLargeFile(browser, page, site, lab, seed, kind) {
  const folder = mkdtempSync(join(tmpdir(), "skewlab-bench-"));
  const path = join(folder, "cards.csv");
  writeLargeTable(lab, path, seed, kind);
  await page.goto(`${site}#sampler=smote&model=logistic`);
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const megabytes = await memoryGauge(browser);
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, megabytes());
  }, 200);
  await page.getByRole("button", { name: "Open data" }).click();
  const start = performance.now();
  const seconds = () => figure((performance.now() - start) / 1000);
  await page.getByLabel("Choose a file").setInputFiles(path);
  await page.getByRole("button", { name: "Show the plots" }).click({ timeout: 600_000 });
  const read = seconds();
  await page.locator(".legend", { hasText: /made by .* \d{3},/ }).waitFor({ timeout: 600_000 });
  const drawn = seconds();
  await ready(page);
  const judged = seconds();
  await page.locator(".column-cards:not(.stale)").waitFor({ timeout: 600_000 });
  const ranked = seconds();
  const { times } = await page.evaluate(timeMoves, ["threshold", MOVES]);
  clearInterval(watch);
  console.log(
    `\nA ${kind} file of 285,000 × 30 (${figure(statSync(path).size / 1e6)} MB) with SMOTE and logistic regression: preview after ${read} s, columns after ${drawn} s, ` +
      `all scores after ${judged} s, the columns' worth after ${ranked} s. The tab's memory peaked at ${figure(peak)} MB, its tasks over 50 ms took [${await page.evaluate("tasks")}], ` +
      `and the threshold then moves in ${figure(times[MOVES / 2])} ms.`,
  );
  rmSync(folder, { recursive: true });
}
