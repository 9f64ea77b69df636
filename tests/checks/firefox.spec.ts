// The stored links, opened by the same page in Firefox and in Chromium.
import { readFileSync } from "node:fs";
import { expect, test } from "../browser/support.js";
import { folderWith, start } from "./programs.js";

const stored = JSON.parse(
  readFileSync(new URL("../reference/links-v1.json", import.meta.url), "utf8"),
);

const PAGE = `<!doctype html><skewlab-playground id="lab"></skewlab-playground><script src="skewlab-element.js"></script>
<script type="module">
  const numbers = [];
  for (const link of ${JSON.stringify(stored.map(({ link }) => link))}) {
    lab.scene = link;
    let result;
    while (result?.link !== link) result = await new Promise((resolve) => lab.addEventListener("result", ({ detail }) => resolve(detail), { once: true }));
    const { rocAuc, averagePrecision, recall } = result.results.treatment.measures;
    numbers.push({ rocAuc, averagePrecision, recall });
  }
  window.numbers = numbers;
  window.dump?.("numbers " + JSON.stringify(numbers) + "\\n");
</script>`;

test("Firefox gives the very same numbers as Chromium", async ({ page, server }) => {
  server.pages.set("links.html", PAGE);
  await page.goto(`${server.site}links.html`);
  const inChromium = await (
    await page.waitForFunction("window.numbers", undefined, { timeout: 60_000 })
  ).jsonValue();

  // Everything but this machine goes to a proxy that refuses it, so Firefox calls nobody.
  const settings = {
    "browser.dom.window.dump.enabled": true,
    "network.proxy.type": 1,
    "network.proxy.failover_direct": false,
  };
  const { hostname, port } = new URL(server.origin);
  for (const kind of ["http", "ssl"])
    Object.assign(settings, {
      [`network.proxy.${kind}`]: hostname,
      [`network.proxy.${kind}_port`]: Number(port),
    });
  const profile = folderWith({
    "user.js": Object.entries(settings)
      .map((pair) => `user_pref(${pair.map((each) => JSON.stringify(each))});`)
      .join("\n"),
  });
  const { match, stop } = await start(
    profile,
    /numbers (.*)\n/,
    "firefox",
    "--headless",
    "--profile",
    profile,
    `${server.site}links.html`,
  );
  stop();
  expect(JSON.parse(match[1])).toEqual(inChromium);
  for (const [place, { numbers }] of stored.entries())
    expect(inChromium[place].rocAuc).toBeCloseTo(numbers.rocAuc, 6);
});
