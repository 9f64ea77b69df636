// Every view, lesson step and dialog, on every screen and in every language. CI takes a sample.
// `npm run layouts` takes them all, and leaves screenshots in build/layouts.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lessonsOf } from "../../scripts/lessons.mjs";
import { randomOf } from "../api/random-scenes.js";
import { layoutFaults } from "./layout-faults.js";
import { ROOT } from "./server.mjs";
import { expect, host, idle, test, wardCsv } from "./support.js";

const TAKES_ALL = process.env.SKEWLAB_LAYOUTS === "all";
const LANGUAGES = ["en", "pt", "zh", "ko"];
const SCREENS = [
  [320, 640],
  [390, 720],
  [1024, 768],
  [1366, 768],
  [1920, 1080],
];

const click =
  (...selectors) =>
  async (page) => {
    for (const selector of selectors) {
      await page.locator(selector).first().click();
      await idle(page);
    }
  };
const run = async (page) => {
  await click(".tournament .primary")(page);
  await expect(page.locator(".tournament progress")).toHaveCount(0);
};
const headerButton = (place) => `.header-actions > button >> nth=${place}`;

const VIEWS = /export const BASIC_VIEWS(.*)export type ViewId/s
  .exec(readFileSync(join(ROOT, "formats/view.ts"), "utf8"))[1]
  .match(/(?<=")[a-z]+(?=")/g);

/** A link, what to do there, and the ways in which it is shown. */
const CASES = Object.entries({
  playground: ["v=1"],
  chain: ["sampler=smote,enn&rule=cost&model=adaboost-m1&at=train:3"],
  painting: ["paint=move&point=7"],
  story: [
    "v=1",
    async (page) => {
      await page.locator(".invitation").dispatchEvent("click");
      await click(".story .primary")(page);
    },
  ],
  ...Object.fromEntries(
    ["measures", "costs", "prevalence", "calibration"].map((id) => [
      id,
      [`panel=${id}&guides=cost,f1`],
    ]),
  ),
  pinned: ["page=compare&pin1=sampler:none;model:knn"],
  tournament: ["page=compare&tab=tournament&repeats=2&entrants=smote", run],
  leakage: ["page=compare&tab=leakage"],
  bayes: ["page=worksheets"],
  diagnostic: ["page=worksheets&sheet=diagnostic"],
  contents: ["page=lessons"],
}).map(([name, [link, act]]) => ({ name: `page ${name}`, link, act, ways: ["page", "presented"] }));

for (const [name, act] of Object.entries({
  open: click(headerButton(1)),
  preview: async (page) => {
    await click(headerButton(1))(page);
    await page
      .locator('[type="file"]')
      .setInputFiles({ name: "ward.csv", mimeType: "text/csv", buffer: Buffer.from(wardCsv()) });
    await expect(page.locator(".preview-form > .primary")).toBeEnabled();
  },
  export: click(headerButton(2)),
  share: click(headerButton(3)),
  glossary: click(".term"),
  gallery: click(".more >> nth=1", ".steps section:nth-child(2) .actions > button:last-of-type"),
  names: click(".more", ".steps .actions > button:last-of-type"),
})) {
  CASES.push({ name: `dialog ${name}`, link: "v=1", act, ways: ["page"] });
}

for (const views of [...VIEWS, "sentence,roc,pr", "plot,player,sentence,roc,pr,scores"]) {
  CASES.push({
    name: `figure ${views}`,
    link: `show=${views},prevalence&title=Rarity&repeats=2&entrants=smote${views === "rounds" ? "&model=adaboost-m1" : ""}`,
    act: views === "tournament" ? run : undefined,
    ways: ["embedded", "fixed", "presented"],
  });
}

for (const { id, steps } of lessonsOf("en")) {
  steps.forEach(({ options }, place) => {
    const step = {
      name: `lesson ${id} ${place + 1}`,
      link: `lesson=${id}&step=${place + 1}`,
      ways: ["page", "embedded", "presented"],
    };
    CASES.push({ ...step, act: options.length > 0 ? click(".options button") : undefined });
  });
}

const FRAME = `<style>body { margin: 0 }</style><script>
  heights = [];
  addEventListener("message", ({ data }) => {
    if (data.type !== "skewlab:height") return;
    heights.push(data.height);
    if (!frames[0].frameElement.id) frames[0].frameElement.height = data.height;
  });
</script>`;

async function check({ page, server }, { name, link, act }, lang, way, screens) {
  const keys = `${link}&lang=${lang}${way === "presented" ? "&present=1" : ""}`;
  const isFramed = way === "embedded" || way === "fixed";
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1366, height: 768 });
  if (isFramed) {
    const frame = `<iframe ${way === "fixed" ? 'id="fixed"' : ""} src="./#${keys}" width="100%" height="600" style="display: block; border: 0"></iframe>`;
    await host(page, server, FRAME + frame);
  } else await page.goto(`${server.site}#${keys}`);
  const shown = isFramed ? page.frames()[1] : page;
  await idle(shown);
  await act?.(shown);
  for (const [width, height] of screens) {
    await page.evaluate("window.heights = []");
    await page.setViewportSize({ width, height });
    for (let turn = 0; turn < 2; turn++) {
      await page.evaluate(
        () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, 30))),
      );
      await idle(shown);
    }
    // On a phone, a figure that would need type under 8 px scrolls in a fixed frame.
    const mustFit =
      way !== "page" &&
      !(
        way === "fixed" &&
        width < 720 &&
        (await shown.evaluate("!document.querySelector('html.fits')"))
      );
    const faults = await shown.evaluate(layoutFaults, mustFit);
    const heights = await page.evaluate("heights");
    if (heights.length > 3) faults.push(`its height went ${heights}`);
    if (way === "embedded" && width >= 720 && heights.at(-1) > height)
      faults.push("it is taller than the screen");
    expect.soft(faults, `${way} at ${width}`).toEqual([]);
    if (TAKES_ALL) {
      const path = join(
        ROOT,
        "build/layouts",
        lang,
        `${way}-${width}`,
        `${name.replace(/\W/g, "-")}.jpg`,
      );
      await page.screenshot({ path, fullPage: !mustFit || isFramed, quality: 70 });
    }
  }
}

const screensFor = (way) => SCREENS.filter(([width]) => way !== "presented" || width >= 1024);
const { pick, uniform } = randomOf(14);

for (const each of CASES) {
  if (TAKES_ALL) {
    for (const lang of LANGUAGES) {
      test(`${lang}: ${each.name}`, async ({ page, server }) => {
        for (const way of each.ways)
          await check({ page, server }, each, lang, way, screensFor(way));
      });
    }
  } else if (uniform() < (each.name.startsWith("lesson") ? 0.12 : 0.35)) {
    const [lang, way] = [pick(LANGUAGES), pick(each.ways)];
    test(`${lang}: ${each.name}, ${way}`, ({ page, server }) =>
      check({ page, server }, each, lang, way, screensFor(way)));
  }
}
