// The page in Chromium, from an input to the frame that shows its result.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { load } from "skewlab";
import { startServer } from "../browser/server.mjs";
import { figure, printHead, printRow } from "./timing.mjs";

const MOVES = 24;

/** Runs in the page. `name` is a slider's, or "zoom". */
async function timeMoves([name, moves]) {
  const main = document.querySelector("main");
  const plot = document.querySelector(".plot-area");
  const slider = document.querySelector(`input[name="${name}"]`);
  const first = slider?.valueAsNumber;
  const tasks = [0];
  new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: "longtask" });
  const settled = () =>
    new Promise((resolve) => {
      const check = () =>
        main.getAttribute("aria-busy") === "false" && resolve(observer.disconnect());
      const observer = new MutationObserver(check);
      observer.observe(main, { attributes: true });
      check();
    });
  const painted = () =>
    new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
  const times = [];
  for (let move = 1; move <= moves; move++) {
    const start = performance.now();
    if (slider) {
      slider.value = first + move;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await settled();
    } else {
      const { x, y } = plot.getBoundingClientRect();
      plot.dispatchEvent(
        new WheelEvent("wheel", {
          deltaY: move % 8 < 4 ? -30 : 30,
          clientX: x + 20 * move,
          clientY: y + 200,
          ctrlKey: true,
        }),
      );
    }
    await painted();
    times.push(performance.now() - start);
  }
  return { times: times.toSorted((a, b) => a - b), task: Math.max(...tasks) };
}

const ready = (page) => page.waitForSelector('main[aria-busy="false"]', { timeout: 600_000 });

/** The shape and the size of the well-known card-fraud table. */
function writeLargeTable(lab, path, seed) {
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
      const values = Array.from(x.subarray(30 * (first + i), 30 * (first + i + 1)), (value) =>
        value.toPrecision(15),
      );
      return `${values},"${label}"\n`;
    });
    appendFileSync(path, lines.join(""));
  }
}

async function benchLargeFile(browser, page, site, lab, seed) {
  const folder = mkdtempSync(join(tmpdir(), "skewlab-bench-"));
  const path = join(folder, "cards.csv");
  writeLargeTable(lab, path, seed);
  await page.goto(`${site}#sampler=smote&model=logistic`);
  await page.evaluate(() => {
    window.tasks = [0];
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
  });
  const { processInfo } = await (await browser.newBrowserCDPSession()).send(
    "SystemInfo.getProcessInfo",
  );
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  let peak = 0;
  const watch = setInterval(() => {
    const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", renderers.join()]))
      .trim()
      .split(/\s+/);
    peak = Math.max(peak, ...sizes.map((kilobytes) => (kilobytes * 1024) / 1e6));
  }, 200);
  await page.getByRole("button", { name: "Open data" }).click();
  const start = performance.now();
  const seconds = () => figure((performance.now() - start) / 1000);
  await page.getByLabel("Choose a file").setInputFiles(path);
  await page.getByRole("button", { name: "Show the plots" }).click({ timeout: 600_000 });
  const read = seconds();
  await page.locator(".legend", { hasText: /Synthetic \d{3},/ }).waitFor({ timeout: 600_000 });
  const drawn = seconds();
  await ready(page);
  const judged = seconds();
  const { times } = await page.evaluate(timeMoves, ["threshold", MOVES]);
  clearInterval(watch);
  console.log(
    `\nA file of 285,000 × 30 (${figure(statSync(path).size / 1e6)} MB) with SMOTE and logistic regression: preview after ${read} s, plot after ${drawn} s, ` +
      `all scores after ${judged} s. The tab's memory peaked at ${figure(peak)} MB, its longest task took ${figure(Math.max(...(await page.evaluate("tasks"))))} ms, ` +
      `and the threshold then moves in ${figure(times[MOVES / 2])} ms.`,
  );
  rmSync(folder, { recursive: true });
}

async function benchFirstView(page, { site, pages }) {
  // A blank page comes first, so that the start of the tab's process is not counted.
  pages.set("blank.html", "<p>");
  await page.goto(`${site}blank.html`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", {
    rate: 4,
  });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('main[aria-busy="false"]')) window.readyAt ??= performance.now();
    }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
  });
  await page.goto(site);
  await page.waitForFunction(() => window.readyAt, undefined, { polling: 500 });
  console.log(
    `\nThe first view is complete after ${figure(await page.evaluate("readyAt"))} ms, with the page's thread slowed four times.`,
  );
}

export async function benchPage(only, seed) {
  const lab = await load();
  const { samplers, models } = lab.catalog();
  const server = await startServer();
  // Without these, a frame would wait for the screen's next refresh, and hide what it costs.
  const args = ["--disable-frame-rate-limit", "--disable-gpu-vsync"];
  const browser = await chromium.launch({ executablePath: process.env.SKEWLAB_BROWSER, args });
  const withPage = async (work) => {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    await work(page);
    await page.close();
  };
  const figures = Array.from(
    { length: 10 },
    () => '<iframe width="320" height="240" src="skewlab.html#show=roc,pr,overlap"></iframe>',
  );
  server.pages.set("ten.html", figures.join(""));
  const rows = [
    ["Opening scene", "", "overlap", 16],
    ...samplers.map(({ id }) => [`${id}, logistic`, `sampler=${id}`, "overlap", 16]),
    ["Threshold, 1,000 points", "", "threshold", 16],
    ["Threshold, 200,000 points", "points=200000", "threshold", 16],
    ...models.map(({ id }) => [`${id}, 1,000 points`, `model=${id}`, "overlap", 100]),
    [
      "Borderline-SMOTE, gaussian-nb, 100,000 points",
      "points=100000&model=gaussian-nb",
      "overlap",
      250,
    ],
    ["Zoom, 200,000 points", "points=200000", "zoom", 16],
    ["One of ten embeds", "ten.html", "overlap", 16],
  ];

  printHead("Input to paint (ms)", "Median", "Slowest", "Target", "Tasks over 50 ms");
  for (const [name, link, control, target] of rows.filter(([each]) => only.test(each))) {
    await withPage(async (page) => {
      await page.goto(
        link.endsWith(".html") ? server.site + link : `${server.site}#seed=${seed}&${link}`,
      );
      const frames = page.frames().slice(page.frames().length > 1 ? 1 : 0);
      for (const frame of frames) await ready(frame);
      await page.waitForTimeout(600);
      const { times, task } = await frames[0].evaluate(timeMoves, [control, MOVES]);
      printRow(
        name,
        figure(times[MOVES / 2]),
        figure(times.at(-1)),
        target,
        task ? figure(task) : "none",
      );
    });
  }
  if (only.test("first view")) await withPage((page) => benchFirstView(page, server));
  if (only.test("large file"))
    await withPage((page) => benchLargeFile(browser, page, server.site, lab, seed));
  await browser.close();
  server.stop();
}
