import {
  button,
  expect,
  expectKey,
  fromMenu,
  idle,
  press,
  scoresOf,
  spotIn,
  test,
  toggleLayers,
} from "./support.js";

test("from 50% to 0.5%, PR collapses while the best possible ROC stays put", async ({
  page,
  open,
}) => {
  await open("prevalence=0.5");
  const [auc, precision] = await scoresOf(page, "Best possible");
  const slider = page.getByLabel("Minority share");
  while (!(await slider.getAttribute("aria-valuetext")).startsWith("0.5%"))
    await slider.press("ArrowLeft");
  const rare = await scoresOf(page, "Best possible");
  expect(rare[0]).toBe(auc);
  expect(rare[1]).toBeLessThan(precision - 0.3);
});

test("the main views fit a laptop, and a phone keeps the plot in sight", async ({ page, open }) => {
  await open();
  for (const part of [".plot-area", ".matrix", ".player", ".closer"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByLabel("Curviness").focus();
  await expect(page.getByLabel("Curviness")).toBeInViewport();
  await expect(page.locator(".plot-area")).toBeInViewport({ ratio: 1 });
});

test("one threshold moves the boundary, the curves and the matrix, and undoes as one", async ({
  page,
  open,
}) => {
  await open();
  const state = async () => {
    await idle(page);
    return [
      await page.locator(".plot-area .boundary").getAttribute("d"),
      await page.locator('[data-chart="roc"] .dot.treatment').getAttribute("cy"),
      await page.locator('[data-chart="pr"] .dot.treatment').getAttribute("cx"),
      await page.locator('[data-cell="tp"]').textContent(),
    ];
  };
  for (const [chart, across, down] of [
    ["histogram", 0.9, 0.5],
    ["pr", 0.5, 0.1],
    ["roc", 0.6, 0],
  ]) {
    const before = await state();
    const area = page.locator(`[data-chart="${chart}"] > svg`);
    await page.mouse.move(...(await spotIn(area, 0.4, 0.4)));
    await page.mouse.down();
    await page.mouse.move(...(await spotIn(area, across, down)), { steps: 4 });
    await page.mouse.up();
    for (const [place, value] of (await state()).entries())
      expect(value, chart).not.toBe(before[place]);
    await press(page, "Undo");
    await expect(page.locator('[data-cell="tp"]')).toHaveText(before[3]);
  }
});

test("a point explains itself to the pointer and to the keyboard", async ({ page, open }) => {
  await open("point=1000");
  await expect(page.locator(".card")).toContainText(/Synthetic point.*of the way from its parent/);
  await page.locator(".plot-area").press("Escape");
  await page.locator(".plot-area").press(".");
  await expect(page.locator(".card")).toContainText(/Danger.*[5-9] of its 10 nearest/);
  expect((await page.locator(".spokes").last().getAttribute("d")).match(/M/g)).toHaveLength(10);
  const [story, at] = [
    await page.locator(".card p").first().textContent(),
    await spotIn(page.locator(".halo").last(), 0.5, 0.5),
  ];
  await page.locator(".plot-area").press("Escape");
  await page.mouse.move(...at);
  await expect(page.locator(".card")).toContainText(story);
});

test("the address holds the scene with its view, and reset clears it", async ({ page, open }) => {
  await open();
  await page.getByLabel("Sampler", { exact: true }).selectOption("smote,enn");
  await press(page, "Zoom in");
  await toggleLayers(page, "Synthetic");
  await press(page, "Show test data");
  await expect(page).toHaveURL(
    /sampler=smote,enn.*enn.clean=both.*zoom=1.5.*hide=synthetic.*plot=test/,
  );
  const scores = await scoresOf(page, "SMOTE + ENN");
  await page.reload();
  expect(await scoresOf(page, "SMOTE + ENN")).toEqual(scores);
  await expectKey(page, "Missed");
  await fromMenu(page, "Reset the scene");
  await expectKey(page, "Danger 14");
});

test("a damaged link says what it ignored, as text", async ({ page, open }) => {
  await open("shape=ring&points=<img src=x>&colour=red");
  await expect(page.getByRole("alert")).toContainText("points=<img src=x>, colour=red");
  await expect(button(page, "Ring")).toBeVisible();
});

for (const [link, words] of [
  ["points=20&prevalence=0.001&sampler=smote&smote.k=25", "too few points for k = 25"],
  ["shape=checkerboard&overlap=0&prevalence=0.2", "No minority point is in danger"],
  ["points=20&overlap=1&sampler=enn&enn.k=15&enn.clean=both", "Only one class is left"],
  ["model=majority", "precision is 0 ÷ 0"],
  ["rule=precision&minPrecision=1&labelNoise=0.3&model=knn", "No threshold reaches precision"],
]) {
  test(`the page says "${words}", and still draws`, async ({ page, open }) => {
    await open(link);
    await expect(page.locator(".results")).toContainText(words);
    await expect(page.locator('[data-chart="roc"] path.treatment')).toHaveAttribute("d", /^M.*L/);
    expect(await page.locator("main").innerHTML()).not.toContain("NaN");
  });
}

test("slow work can be stopped, a crash is survived, and the scene stays", async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate(() => location.assign("#points=200000&noiseFeatures=30&model=knn"));
  await press(page, "Stop");
  await expect(page.locator(".notes")).toContainText("Stopped");
  await expect(button(page, "Start again")).toBeVisible();
  await press(page, "Undo");
  await expectKey(page, "Danger 18");

  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      Float64Array.prototype.slice = () => {
        throw new RangeError("Array buffer allocation failed");
      };
    });
  await press(page, "New sample");
  await expect(page.locator(".notes")).toContainText("Your scene is intact");
  await press(page, "Undo");
  await expectKey(page, "Danger 18");
});

test("crowded layers keep their colours, and the minority lies on top", async ({ page, open }) => {
  await open("shape=blobs&overlap=1&points=200000&prevalence=0.5&sampler=none&theme=light");
  const middle = () =>
    page.locator("canvas.markers").evaluate((canvas) => {
      const { data } = canvas
        .getContext("2d")
        .getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      return [...data];
    });
  // The style sheet's #dc760a and #3b7dbf. Both classes are densest in the middle.
  await expect.poll(middle).toEqual([220, 118, 10, 255]);
  await toggleLayers(page, "Minority");
  await expect.poll(middle).toEqual([59, 125, 191, 255]);
});
