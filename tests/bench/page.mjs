// The page in Chromium, from an input to the frame that shows its result.
import { chromium } from "@playwright/test";
import { load } from "skewlab";
import { startServer } from "../browser/server.mjs";
import { benchFirstView } from "./first-view.mjs";
import { benchLargeFile } from "./large-file.mjs";
import { countUpdates, MOVES, ready, timeMoves } from "./moves.mjs";
import { benchPageMemory } from "./page-memory.mjs";
import { figure, printHead, printRow } from "./timing.mjs";

/** At the screen's own 60 frames a second. */
async function benchDrag(site, seed) {
  const browser = await chromium.launch({ executablePath: process.env.SKEWLAB_BROWSER });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.goto(`${site}#seed=${seed}`);
  await ready(page);
  const updates = await page.evaluate(countUpdates, "overlap");
  await browser.close();
  console.log(
    `\nIn a drag of the opening scene's overlap, the curves change ${figure(updates)} times a second.`,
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
  if (only.test("drag")) await benchDrag(server.site, seed);
  if (only.test("first view")) await benchFirstView(server);
  for (const kind of ["numeric", "mixed"]) {
    if (only.test(`large file, ${kind}`))
      await withPage((page) => benchLargeFile(browser, page, server.site, lab, seed, kind));
  }
  if (only.test("memory"))
    await withPage((page) => benchPageMemory(browser, page, server.site, samplers));
  await browser.close();
  server.stop();
}
