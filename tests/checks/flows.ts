// The page's main flows, for every browser that WebDriver drives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect, wardCsv } from "../browser/support.js";
import { folderWith } from "./programs.js";
import { editions, testIn } from "./webdriver.js";

const stored = JSON.parse(
  readFileSync(new URL("../reference/links-v1.json", import.meta.url), "utf8"),
);

const SCENE = "shape=moons&prevalence=0.1&points=400&sampler=smote&model=logistic";
const SHARE = '[name="prevalence"]';

const LINKS_PAGE = `<!doctype html><skewlab-playground id="lab"></skewlab-playground><script src="skewlab-element.js"></script>
<script type="module">
  const numbers = [];
  for (const link of ${JSON.stringify(stored.map(({ link }) => link))}) {
    lab.scene = link;
    let result;
    while (result?.link !== link) result = await new Promise((resolve) => lab.addEventListener("result", ({ detail }) => resolve(detail), { once: true }));
    const { rocAuc, averagePrecision, recall } = result.results.treatment.measures;
    numbers.push({ rocAuc, averagePrecision, recall });
  }
  window.numbers = JSON.stringify(numbers);
</script>`;

/** Each takes a tab, and a function that opens a link in it. */
const flows = {
  async "stored links show the reference numbers"(tab, open) {
    for (const { link, numbers } of stored) {
      await open(link);
      const shown = [numbers.rocAuc, numbers.averagePrecision].map((each) =>
        expect.closeTo(each, 2),
      );
      await expect.poll(() => tab.evaluate(firstScores), link).toEqual(shown);
    }
  },

  async "a key moves a slider, and Undo and Redo follow"(tab, open) {
    await open(SCENE);
    await (await tab.find(SHARE)).sendKeys(Key.END);
    await tab.expectLink().toMatch(/prevalence=0\.5\b/);
    await tab.press("Undo");
    await tab.expect(SHARE, "aria-valuetext").toMatch(/^10%/);
    await tab.press("Redo");
    await tab.expect(SHARE, "aria-valuetext").toMatch(/^50%/);
    await tab.expect('[data-chart="pr"]').toContain("chance = 50%");
  },

  async "a menu opens, closes on Escape, and closes on a pick"(tab, open) {
    await open(SCENE);
    await tab.press("Examples");
    await tab.expect(".menu[open]").toContain("Card fraud");
    await tab.driver.actions().sendKeys(Key.ESCAPE).perform();
    await tab.expect(".menu[open]").toBe("");
    await tab.press("Examples");
    await (await tab.driver.findElement({ xpath: '//button[contains(., "Card fraud")]' })).click();
    await tab.expect(".menu[open]").toBe("");
    await tab.expectLink().toContain("prevalence=0.002");
  },

  async "a table opens, and outlasts a reload"(tab, open) {
    await open(SCENE);
    await tab.press("Open data");
    const file = join(folderWith({ "ward.csv": wardCsv() }), "ward.csv");
    await (await tab.find('input[type="file"]')).sendKeys(file);
    await tab.press("Show the plots");
    await tab.expect(".table-controls").toContain("ward.csv");
    await tab.idle();
    const scores = await tab.read(".scores");
    expect(scores).toMatch(/\d\.\d\d/);
    await expect.poll(() => tab.evaluate(countKept)).toBeGreaterThan(0);
    await tab.reload();
    await tab.expect(".table-controls").toContain("ward.csv");
    await tab.expect(".scores").toBe(scores);
  },

  async "a tournament runs to its verdict"(tab, open) {
    await open(`${SCENE}&page=compare&tab=tournament&entrants=smote&learners=logistic&repeats=2`);
    await tab.press("Run the tournament");
    await tab.expect(".tournament .sentence").toMatch(/No winner|wins|No entry/);
    await tab.expect(".heat").toMatch(/SMOTE.*\d\.\d/s);
  },

  async "a lesson takes an answer, and leaves the user's scene alone"(tab, open) {
    await open(SCENE);
    await (await tab.find(SHARE)).sendKeys(Key.END);
    await tab.expectLink().toMatch(/prevalence=0\.5\b/);
    await tab.evaluate(() => location.assign("#lesson=cutoffs&step=4"));
    await tab.click(".options button");
    await tab.expect(".options button", "aria-pressed").toBe("true");
    await tab.expect('.lesson-text [role="status"]').toMatch(/\w/);
    await tab.press("Playground");
    await tab.expectLink().toMatch(/shape=moons.*prevalence=0\.5\b/);
    await tab.expect(SHARE, "aria-valuetext").toMatch(/^50%/);
  },

  async "a click paints a point"(tab, open) {
    await open(`${SCENE}&paint=minority`);
    await tab.expectLink().not.toContain("edits=");
    const origin = await tab.find(".plot-area");
    await tab.evaluate((plot) => plot.scrollIntoView({ block: "center" }), origin);
    await tab.driver.actions().move({ origin }).press().release().perform();
    await tab.expectLink().toContain("edits=");
    await tab.press("Undo");
    await tab.expectLink().not.toContain("edits=");
  },

  async "a chart is exported as a PNG"(tab, open) {
    await open(SCENE);
    await tab.press("Export");
    await tab.press("ROC as PNG");
    await expect.poll(() => tab.evaluate(() => downloads.length)).toBe(1);
    const { type, width, colours } = await tab.evaluate(describePicture);
    expect([type, width]).toEqual(["image/png", 2400]);
    expect(colours, "the picture is not blank").toBeGreaterThan(50);
    await tab.expect('.export [role="status"]').toBe("");
  },

  async "the Share dialog's preview loads"(tab, open) {
    await open(SCENE);
    await tab.press("Share or embed");
    await tab.driver.switchTo().frame(await tab.find(".embed-preview iframe"));
    await tab.idle();
    await tab.expect(SHARE, "aria-valuetext").toMatch(/^10%/);
    await tab.expect('[data-chart="pr"]').toContain("chance = 10%");
  },
};

/** In the page: the treatment's AUC and AP, as the table rounds them. */
const firstScores = () =>
  [...document.querySelectorAll(".scores tbody td")]
    .slice(0, 2)
    .map((cell) => Number(cell.textContent));

/** In the page: how many records its database holds. */
async function countKept() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "skewlab")) return 0;
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const base = await done(indexedDB.open("skewlab"));
  const count = await done(base.transaction("vault").objectStore("vault").count());
  base.close();
  return count;
}

/** In the page: what the first download looks like. */
async function describePicture() {
  const picture = await createImageBitmap(downloads[0]);
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(picture, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  return { type: downloads[0].type, width, colours: new Set(pixels).size };
}

/** Declares every test, for the browser that `launch` starts. */
export function checkFlows(launch) {
  const test = testIn(launch).extend({
    // Chromium has closed by the time that the other browser starts.
    inChromium: async ({ playwright, launchOptions, server }, use) => {
      server.pages.set("links.html", LINKS_PAGE);
      const browser = await playwright.chromium.launch(launchOptions);
      const page = await browser.newPage();
      await page.goto(`${server.site}links.html`);
      const found = await page.waitForFunction("window.numbers", undefined, { timeout: 60_000 });
      const numbers = await found.jsonValue();
      await browser.close();
      await use(numbers);
    },
  });
  // One browser at a time.
  test.describe.configure({ mode: "default", timeout: 300_000 });

  test("stored links give the very same numbers as in Chromium", async ({
    inChromium,
    tab,
    server,
  }) => {
    await tab.visit(`${server.site}links.html`);
    await expect
      .poll(() => tab.evaluate(() => window.numbers), { timeout: 60_000 })
      .toBe(inChromium);
    for (const [place, { rocAuc }] of JSON.parse(inChromium).entries())
      expect(rocAuc).toBeCloseTo(stored[place].numbers.rocAuc, 6);
  });

  for (const [edition, addressOn] of Object.entries(editions)) {
    for (const [name, flow] of Object.entries(flows)) {
      test(`in ${edition}, ${name}`, async ({ tab, server }) => {
        const address = addressOn(server);
        await flow(tab, (link) => tab.open(address, `${link}&lang=en`));
      });
    }
  }
}
