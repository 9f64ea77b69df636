// How soon a first visit can be used, on a slow machine.
import { chromium } from "@playwright/test";
import { figure } from "./timing.mjs";

const VISITS = 7;

/** Runs in the page, before its own scripts. */
function watch() {
  window.times = [];
  const marks = ['input[type="range"]', 'main[aria-busy="false"]'];
  new MutationObserver(() => {
    if (times.length === marks.length || !document.querySelector(marks[times.length])) return;
    const place = times.push(undefined) - 1;
    requestAnimationFrame(() =>
      scheduler.postTask(() => times.splice(place, 1, performance.now())),
    );
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
}

export async function benchFirstView({ site, pages }) {
  const browser = await chromium.launch({ executablePath: process.env.SKEWLAB_BROWSER });
  pages.set("blank.html", "<p>");
  const visits = [];
  while (visits.length < VISITS) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
    // A blank page comes first, so that the start of the tab's process is not counted.
    await page.goto(`${site}blank.html`);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watch);
    await page.goto(site);
    await page.waitForTimeout(2000);
    visits.push(await (await page.waitForFunction("times[1] && times")).jsonValue());
    await page.close();
  }
  await browser.close();
  const [controls, results] = [0, 1].map((mark) =>
    figure(visits.map((times) => times[mark]).toSorted((a, b) => a - b)[(VISITS - 1) / 2]),
  );
  console.log(
    `\nWith the page's thread slowed four times, a first visit paints its controls after ${controls} ms, and its results after ${results} ms.`,
  );
}
