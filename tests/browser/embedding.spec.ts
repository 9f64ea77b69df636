import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT } from "./server.mjs";
import {
  button,
  download,
  expect,
  expectLiveFigure,
  fromMenu,
  host,
  idle,
  press,
  snippetFor,
  spotIn,
  test,
  upload,
} from "./support.js";

const SINGLE = join(ROOT, "dist/skewlab.html");
const FIGURE = "show=sentence,roc,pr,prevalence";
const TABLE = Array.from({ length: 30 }, (_, i) => `${i % 7}.5,${i % 5},${i % 3 ? "a" : "b"}`).join(
  "\n",
);

test("the first view loads at most 80 KB of script before it paints and 400 KB in all, and the single file is under 2.5 MB", async ({
  context,
  open,
}) => {
  const loaded = new Set();
  context.on("request", (request) =>
    loaded.add(new URL(request.url()).pathname.replace("/course/", "") || "index.html"),
  );
  await open();
  const sizeOf = (pattern) =>
    [...loaded]
      .filter((name) => pattern.test(name))
      .reduce((sum, name) => sum + gzipSync(readFileSync(join(ROOT, "dist", name))).length, 0);
  expect(loaded.size).toBe(5);
  expect(sizeOf(/^assets\/index.*\.js$/)).toBeLessThanOrEqual(80_000);
  expect(sizeOf(/./)).toBeLessThanOrEqual(400_000);
  expect(statSync(SINGLE).size).toBeLessThanOrEqual(2_500_000);
});

test("the single file works offline, whole, and saves a copy that does too", async ({
  page,
  context,
}, info) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(SINGLE)}#lesson=smote&lang=ko`);
  await expect(page.locator(".lesson math").first()).toBeVisible();
  await page.goto(`${pathToFileURL(SINGLE)}#shape=ring&title=</script>$%26`);
  await upload(page, "table.csv", TABLE);
  await expect(button(page, "Show the plots")).toBeEnabled();
  await press(page, "Close");
  for (const name of ["copy.html", "copy-of-copy.html"]) {
    await press(page, "Share or embed");
    await expect(page.getByRole("dialog")).toContainText("students cannot reach it");
    await idle(page.frameLocator("iframe"));
    writeFileSync(info.outputPath(name), await download(page, "Save as one file"));
    await page.goto(String(pathToFileURL(info.outputPath(name))));
    await expect(button(page, "Ring")).toBeVisible();
    await expect(page).toHaveTitle("</script>$& · Skewlab");
  }
});

test("it runs in a sandbox and from srcdoc, and shows the text of what it cannot download", async ({
  page,
  server,
  open,
}) => {
  await open();
  await press(page, "Share or embed");
  const copy = String(await download(page, "Save as one file"))
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  const size = 'sandbox="allow-scripts" width="1200" height="340"';
  await host(
    page,
    server,
    `<iframe ${size} src="skewlab.html#${FIGURE}"></iframe><iframe ${size} srcdoc="${copy}"></iframe>`,
  );
  await expectLiveFigure(page.frameLocator("[src]"));
  const whole = page.frameLocator("[srcdoc]");
  await press(whole, "Export");
  await press(whole, "Curves");
  await expect(whole.getByLabel("curves.csv")).toHaveValue(/^curve,threshold/);
  await press(whole, "Copy");
  await expect(whole.locator(".copyable")).toContainText("copy it by hand");
});

test("an embed takes no wheel, focus or history, reports its height, and waits to be seen", async ({
  page,
  server,
  open,
}) => {
  await open();
  const snippet = await snippetFor(page, "html", ["Scatter plot"]);
  const listener =
    "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>";
  await host(
    page,
    server,
    `${listener}<input autofocus><div style="width: 500px">${snippet}<p style="height: 300vh"></p>${snippet.replace(' loading="lazy"', "")}</div>`,
  );
  const [near, far] = [0, 1].map((place) => page.frameLocator("iframe").nth(place));
  await idle(near);
  await expect(page.locator("input")).toBeFocused();
  const height = Math.ceil((await near.locator("main").boundingBox()).height);
  await expect(page.locator("iframe").first()).toHaveAttribute("height", String(height));
  expect(await page.evaluate("heard")).toContainEqual({ subject: "lti.frameResize", height });

  await page.mouse.move(...(await spotIn(near.locator(".plot-area"), 0.5, 0.5)));
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate("scrollY")).toBe(120);
  const entries = await page.evaluate("history.length");
  await expectLiveFigure(near);
  expect(await page.evaluate("history.length")).toBe(entries);
  await expect(near.getByRole("link")).toHaveAttribute(
    "href",
    /^#v=1&shape=moons&prevalence=0.5&(?!.*show=)/,
  );

  await expect(far.locator("svg")).toHaveCount(0);
  await page.locator("iframe").last().scrollIntoViewIfNeeded();
  await expectLiveFigure(far);
});

test("a wide figure has columns and large type, and a low one scrolls before its text is under 8 px", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const source = "./#show=histogram,matrix,cost,crowd,threshold,missCost";
  await host(
    page,
    server,
    `<iframe src="${source}" width="100%" height="800"></iframe><iframe src="${source}" width="700" height="120"></iframe>`,
  );
  const [wide, low] = [0, 1].map((place) => page.frameLocator("iframe").nth(place));
  const typeOf = async (frame) => {
    await idle(frame);
    return frame
      .locator("body")
      .evaluate((body) => Number.parseFloat(getComputedStyle(body).fontSize));
  };
  expect(await typeOf(wide)).toBeGreaterThan(18);
  expect((await wide.locator('[data-view="crowd"]').boundingBox()).x).toBeGreaterThan(900);
  expect(Math.floor(await typeOf(low))).toBe(8);
  await expect(low.locator("html")).toHaveCSS("overflow", "visible");
});

test("on a scaled reveal.js slide, the pointer lands where it points, and the keys stay in the figure", async ({
  page,
  server,
  open,
}) => {
  await open();
  const slide = await snippetFor(page, "reveal", ["Score histogram"]);
  await page.setViewportSize({ width: 700, height: 500 });
  await host(
    page,
    server,
    `<link rel="stylesheet" href="/reveal/reveal.css"><div class="reveal"><div class="slides"><section>One</section>${slide}<section>Three</section></div></div>
    <script src="/reveal/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
  );
  await page.locator(".reveal.ready").waitFor();
  await page.keyboard.press("ArrowRight");
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".sentence")).toContainText("87%");
  expect(await page.evaluate("Reveal.getScale()")).toBeLessThan(0.8);
  await frame.locator('[data-chart="histogram"]').scrollIntoViewIfNeeded();
  await page.mouse.click(
    ...(await spotIn(frame.locator('[data-chart="histogram"] > svg'), 0.8, 0.5)),
  );
  await expect(frame.locator(".pin text")).toHaveText(/^0\.(79|8|81)$/);
  await frame.getByLabel("Minority share").press("ArrowRight");
  await expect(frame.locator('[data-chart="pr"]')).toContainText("chance = 6%");
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);
});

test("a chart for a paper is on white, whatever the reader's theme", async ({ page, open }) => {
  await open("theme=dark");
  await press(page, "Export");
  await page.getByLabel("Drawn for").selectOption("column");
  const saved = page.waitForEvent("download");
  const svg = String(await download(page, "ROC as SVG"));
  expect(/<rect[^>]*>/.exec(svg)[0]).toContain('fill="rgb(255, 255, 255)"');
  expect((await saved).suggestedFilename()).toBe("roc-column.svg");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("elements take scenes and report results, obey only their host, and never tell of a table", async ({
  page,
  server,
}) => {
  await host(
    page,
    server,
    `<style>svg, button { display: none !important }</style>
    <script>heard = []; addEventListener("result", ({ target, detail }) => heard.push({ id: target.id, ...detail }))</script>
    <skewlab-playground id="a" scene="${FIGURE}&sampler=none"></skewlab-playground>
    <skewlab-playground id="b"></skewlab-playground>
    <script>b.scene = { data: { shape: "ring", prevalence: 0.2 }, model: { model: "knn" } }</script>
    <script src="skewlab-element.js"></script>`,
  );
  const [first, second] = ["#a", "#b"].map((id) => page.frameLocator(`${id} iframe`));
  // An element starts only while it is in view.
  await idle(first);
  await page.locator("#b").scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate("b.result?.results.prevalence")).toBeCloseTo(0.2);
  expect(await page.evaluate("b.result.scene.model")).toEqual({
    model: "knn",
    k: 5,
    classWeight: 1,
  });
  await first.getByLabel("Minority share").press("End");
  await expect.poll(() => page.evaluate("a.result?.link")).toContain("prevalence=0.5&");

  // A window that is not the host tries to connect. The later message shows that it has had time to.
  await first.locator("body").evaluate(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => document.body.setAttribute("data-overheard", "");
    window.postMessage({ type: "skewlab:connect", scene: "show=matrix" }, "*", [port2]);
  });
  await page.evaluate(`a.setAttribute("scene", "${FIGURE}&prevalence=0.1")`);
  await expect(first.locator('[data-chart="pr"]')).toContainText("chance = 10%");
  await expect(first.locator("body")).not.toHaveAttribute("data-overheard");

  await page.locator("#b").scrollIntoViewIfNeeded();
  await upload(second, "private.csv", TABLE);
  const count = await page.evaluate("heard.filter(({ id }) => id === 'b').length");
  await press(second, "Show the plots");
  await expect(second.locator("#results")).toContainText("cross-validation");
  await press(second, "Undo");
  await expect
    .poll(() => page.evaluate("heard.filter(({ id }) => id === 'b').length"))
    .toBe(count + 1);
  expect(await page.evaluate("JSON.stringify(heard)")).not.toMatch(/table|"folds":5/);
});

test("in presenter mode, the type grows, and a clicker steps through a sampler and a lesson", async ({
  page,
  open,
}) => {
  await open();
  await fromMenu(page, "Presenter mode");
  expect(
    await page.evaluate(
      "[parseFloat(getComputedStyle(document.documentElement).fontSize) > 18, Boolean(document.fullscreenElement)]",
    ),
  ).toEqual([true, true]);
  for (let i = 0; i < 5; i++) await page.keyboard.press("PageDown");
  await expect(page.locator('.player [aria-current="step"]')).toHaveText("2 Find neighbours");
  await open("lesson=accuracy&present=1");
  for (const heading of ["Find the fraud", "Ask two better questions"]) {
    await page.keyboard.press("PageDown");
    await expect(page.locator(".step-title")).toHaveText(heading);
  }
});
