// Embeds, talks and phones.
import { lessonsOf } from "../../scripts/lessons.mjs";
import { button, expect, host, idle, press, snippetFor, spotIn, test } from "./support.js";

test("on a large screen, the dialog's figure settles at once, inside the screen, in large type", async ({
  page,
  server,
  open,
}) => {
  await open();
  const snippet = await snippetFor(page, "html");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await host(
    page,
    server,
    `<script>heights = []; addEventListener("message", ({ data }) => data.type && heights.push(data.height))</script>${snippet}`,
  );
  const frame = page.frameLocator("iframe");
  await idle(frame);
  await expect(frame.getByLabel("Minority share")).toBeInViewport({ ratio: 1 });
  expect((await page.evaluate("heights")).length).toBeLessThanOrEqual(2);
  expect(
    await frame
      .locator(".sentence")
      .evaluate((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
  ).toBeGreaterThan(22);
});

test("in a deck, a figure fits its slide, and Page Down turns the slide and not a touched slider", async ({
  page,
  server,
  open,
}) => {
  await open();
  const slide = await snippetFor(page, "reveal", [
    "Scatter plot",
    "Confusion matrix",
    "Score histogram",
  ]);
  await host(
    page,
    server,
    `<link rel="stylesheet" href="/reveal/reveal.css"><div class="reveal"><div class="slides">${slide}<section>Two</section><section>Three</section></div></div>
    <script src="/reveal/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
  );
  const frame = page.frameLocator("iframe");
  await idle(frame);
  await expect(frame.locator(".to-playground")).toBeInViewport({ ratio: 1 });
  const slider = frame.getByLabel("Minority share");
  await slider.press("ArrowRight");
  for (const place of [1, 2]) {
    await page.keyboard.press("PageDown");
    await expect.poll(() => page.evaluate("Reveal.getIndices().h")).toBe(place);
  }
  await expect(slider).toHaveAttribute("aria-valuetext", /^6%/);
});

test("a glossary in an embed leaves the host its focus and its place", async ({ page, server }) => {
  await host(
    page,
    server,
    '<input autofocus><p style="height: 500px"></p><iframe src="skewlab.html#show=roc&term=recall" height="500" width="600"></iframe><p style="height: 200vh"></p>',
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".chosen")).toBeVisible();
  await idle(frame);
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("a figure names no control that it lacks, and its threshold takes the keyboard", async ({
  page,
  open,
}) => {
  await open("show=sentence,histogram,pr&threshold=2");
  await expect(page.locator(".sentence")).toHaveText(/nothing.*found\.\s*$/);
  for (const [chart, threshold] of [
    ["histogram", "0.99"],
    ["pr", "0.98"],
  ]) {
    await page.locator(`[data-chart="${chart}"]`).getByRole("slider").press("ArrowLeft");
    await expect(page.locator(".pin text")).toHaveText(threshold);
  }
  await open();
  await snippetFor(page, "html");
  await expect(page.getByRole("checkbox", { name: /^Rounds/ })).toHaveCount(0);
});

test("the clicker alone gives a lesson with its step-through, moves no control, and goes back a lesson", async ({
  page,
  open,
}) => {
  const [before, smote, after] = lessonsOf("en").slice(5, 8);
  await open("lesson=smote&present=1");
  const [titles, captions] = [new Set(), new Set()];
  let wasSolved = false;
  for (let presses = 0; presses < 40 && !titles.has(after.steps[0].title); presses++) {
    await page.locator(".figure .slider [type=range]").evaluateAll(([first]) => first?.focus());
    await page.keyboard.press("ArrowRight");
    await idle(page);
    titles.add(await page.locator(".step-title").textContent());
    for (const text of await page.locator(".caption").allTextContents()) captions.add(text);
    wasSolved ||= (await page.locator(".challenge.solved").count()) > 0;
  }
  expect([...titles]).toEqual([...smote.steps, after.steps[0]].map(({ title }) => title));
  expect([captions.size > 3, wasSolved]).toEqual([true, true]);

  await open("lesson=smote&present=1");
  for (let presses = 0; presses < 12 && page.url().includes("=smote"); presses++) {
    await page.keyboard.press("PageUp");
    await idle(page);
    await page.waitForTimeout(20);
  }
  await expect(page).toHaveURL(new RegExp(`lesson=${before.id}&step=${before.steps.length}`));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 } });

  test("no card covers its point, and the results stay in sight of the controls", async ({
    page,
    open,
  }) => {
    await open();
    for (let point = 0; point < 23; point++) {
      await page.locator(".plot-area").press(".");
      const [halo, card] = await Promise.all(
        [".halo >> nth=-1", ".card"].map((each) => page.locator(each).boundingBox()),
      );
      expect(halo.y + halo.height).toBeLessThan(card.y);
    }
    await page.locator(".plot-area").press("Escape");
    await page.locator('[name="threshold"]').press("Home");
    await expect(page.locator(".glance")).toContainText("Recall 1.00");
    await expect(page.locator(".glance")).toBeInViewport({ ratio: 1 });
  });

  test("a lesson's answer comes with its figure, and the glossary with its way out", async ({
    page,
    open,
  }) => {
    await open("lesson=roc-and-pr");
    await page.locator(".options button").first().click();
    for (const part of ['.lesson-text > [role="status"]', '[data-chart="pr"] > svg'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    await open("term=threshold");
    await expect(page.locator(".chosen")).toBeInViewport();
    await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
  });
});

test("zooming keeps the chosen point in view, with its neighbours numbered", async ({
  page,
  open,
}) => {
  await open();
  await page.locator(".plot-area").press(".");
  await press(page, "Zoom in to count its neighbours");
  await expect(page.locator(".rank")).toHaveCount(10);
  for (let turn = 0; turn < 4; turn++) await press(page, "Zoom in");
  const [middle, point] = await Promise.all(
    [".plot-area", ".halo >> nth=-1"].map((each) => spotIn(page.locator(each), 0.5, 0.5)),
  );
  expect(point).toEqual(middle.map((pixel) => expect.closeTo(pixel, -1)));
});

test("the player follows its point, keeps its buttons still, and scrubs one item a key", async ({
  page,
  open,
}) => {
  await open("at=0:1&zoom=12:0:2");
  const scrubber = page.getByLabel("Position in the step-through");
  const { y } = await scrubber.boundingBox();
  for (let item = 2; item < 8; item++) {
    await scrubber.press("ArrowRight");
    await expect(page.locator(".caption")).toContainText(`(${item} of 50)`);
    await expect(page.locator(".halo").last()).toBeInViewport();
  }
  await press(page, "3 Interpolate");
  expect((await scrubber.boundingBox()).y).toBe(y);
});

test("a chart's table says when it is cut", async ({ page, open }) => {
  await open("show=plot");
  await press(page, "Training data, as a table");
  await expect(page.getByRole("dialog")).toContainText("These are 650 of its 1,425 rows");
});
