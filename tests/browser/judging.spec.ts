import { load } from "../../lib/index.js";
import { button, download, expect, press, scoresOf, spotIn, test } from "./support.js";

test("a measure lights its cells, and shows its formula in their counts", async ({
  page,
  open,
}) => {
  await open("panel=measures");
  await button(page, /^Specificity/).hover();
  await expect(page.locator(".matrix .lit")).toHaveText([/283 false/, /9,217 cleared/]);
  await expect(page.locator(".formula-box")).toContainText("9,217 / (9,217 + 283) = 0.970");
});

test("deployment moves PR and the crowd, and leaves ROC still", async ({ page, open }) => {
  await open("panel=prevalence&guides=band");
  await expect(page.locator(".band")).toHaveCount(4);
  const heightOn = (chart) =>
    page
      .locator(`[data-chart="${chart}"] .dot.treatment`)
      .getAttribute("cy")
      .then((y) => Number(y).toFixed(3));
  const before = [await heightOn("roc"), await heightOn("pr")];
  await page.getByLabel("Share when deployed").press("End");
  await expect(page.locator(".panel")).toContainText("435 found");
  expect([(await heightOn("roc")) === before[0], (await heightOn("pr")) === before[1]]).toEqual([
    true,
    false,
  ]);
  await page.mouse.move(...(await spotIn(page.locator('[data-chart="roc"] > svg'), 0.3, 0.1)));
  await expect(page.locator('[data-chart="pr"] .twin')).toBeVisible();
});

test("pinned pipelines meet, and the example makes the two areas disagree", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Examples");
  await press(page, /^ROC and PR disagree/);
  await expect(page.locator(".pinned .note")).toContainText(
    /ROC AUC prefers.*naive Bayes.*precision prefers.*Nearest/,
  );
  await page.getByLabel("Model", { exact: true }).last().selectOption("tree");
  await press(page, "Pin");
  await expect(page).toHaveURL(/pin3=sampler:none;model:tree/);
  await expect(page.locator('[data-chart="roc"] path[class*="pin"]')).toHaveCount(3);
});

for (const cores of [1, 7]) {
  test(`a tournament on ${cores} cores gives the API's numbers, re-ranks, and opens an entry`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(
      (value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }),
      cores,
    );
    await open(
      "sampler=none&model=knn&page=compare&tab=tournament&entrants=smote&learners=knn,tree&repeats=3",
    );
    await press(page, "Run the tournament");
    await expect(page.locator(".tournament .sentence")).toContainText(/No winner|wins/);
    await page.getByLabel("Rank by").selectOption("recall");
    await expect(page.locator(".tournament .sentence")).toContainText(
      /(SMOTE|Class weights) · Nearest/,
    );

    await press(page, "Export");
    const lines = String(await download(page, "Tournament results"))
      .trim()
      .split("\r\n")
      .slice(1);
    const contest = {
      samplers: [[{ method: "smote" }]],
      models: [{ model: "knn" }, { model: "tree" }],
      repeats: 3,
    };
    const { trials } = (await load()).tournament({ data: { shape: "moons" } }, contest);
    expect(lines.map((line) => Number(line.split(",")[4]))).toEqual(
      trials.map(({ measures }) => measures.rocAuc),
    );
    await press(page, "Close");
    await page.locator(".heat tr", { hasText: "SMOTE" }).getByRole("button").last().click();
    expect((await scoresOf(page, "SMOTE"))[0]).toBeCloseTo(
      trials.find(({ entry }) => entry === 7).measures.rocAuc,
      2,
    );
  });
}

test("a tournament shows a failing entry's reason, and can be cancelled", async ({
  page,
  open,
}) => {
  await open(
    "noiseFeatures=30&points=4000&logistic.degree=6&page=compare&tab=tournament&learners=logistic,bagging&repeats=50",
  );
  await button(page, "Run the tournament").click();
  await expect(page.locator(".heat")).toContainText("Try a lower degree");
  await press(page, "Cancel");
  await expect(page.locator(".tournament .sentence")).toContainText("did not run to the end");
});

test("leakage is marked as wrong, and fakes a result on noise", async ({ page, open }) => {
  await open("page=compare&tab=leakage");
  await press(page, "Try it on labels that are pure noise");
  await expect(page.locator(".wrong-way")).toBeVisible();
  expect((await scoresOf(page, "wrong"))[0]).toBeGreaterThan(
    (await scoresOf(page, "Split, then"))[0] + 0.3,
  );
});

test("the naive Bayes worksheet meets a zero in every class, and smoothing mends it", async ({
  page,
  open,
}) => {
  await open("page=worksheets&smoothing=0");
  await expect(page.locator("tr", { hasText: "= Product" }).locator("td")).toHaveText([
    "0",
    "0",
    "0",
  ]);
  await page.getByLabel("Smoothing").fill("10");
  // 3/11 x 3/6 x 1/5 x 3/5 against 4/11 x 1/7 x 2/6 x 4/6 and 4/11 x 1/7 x 3/6 x 1/6.
  await expect(page.locator(".sentence")).toHaveText("The likeliest class is high, at 51%.");
  await page.getByLabel("Risk, row 1", { exact: true }).fill("<b>none");
  await expect(page.locator("thead").first()).toContainText("<b>none");
});

test("the diagnostic test starts on T4, and follows its counts", async ({ page, open }) => {
  await open("page=worksheets&sheet=diagnostic");
  await expect(page.locator(".sheet")).toContainText("ROC AUC is 0.852: B");
  await page.getByLabel("Normal, row 1").fill("-2");
  await expect(page.getByRole("alert")).toContainText("“-2” is not a count");
  await page.getByLabel("Normal, row 1").fill("0");
  await expect(page.locator(".used")).toContainText("∞");
});
