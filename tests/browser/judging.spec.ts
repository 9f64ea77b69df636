import { load } from "../../lib/index.js";
import {
  button,
  download,
  expect,
  press,
  runTournament,
  scoresOf,
  spotIn,
  test,
} from "./support.js";

const numberIn = (text) => Number(text.replaceAll(",", ""));

test("a measure lights its cells, and shows its formula in their counts", async ({
  page,
  open,
}) => {
  await open("panel=measures");
  await button(page, /^Specificity/).hover();
  await expect(page.locator(".matrix .lit")).toHaveText([/false alarms/, /cleared/]);
  const [fp, tn] = (await page.locator(".matrix .lit b").allTextContents()).map(numberIn);
  await expect(page.locator(".formula-box")).toContainText(`= ${(tn / (tn + fp)).toFixed(3)}`);
  expect(fp + tn).toBe(9500);
});

for (const link of ["prevalence=0.005", "prevalence=0.1&rule=f1", "deployment=0.0002"]) {
  test(`the matrix gives the table's numbers by hand, at ${link}`, async ({ page, open }) => {
    await open(link);
    const [tp, fn, fp, tn] = (await page.locator(".matrix b").allTextContents()).map(numberIn);
    expect(tp + fn + fp + tn).toBeCloseTo(10_000, 8);
    const shown = (await scoresOf(page, "Borderline-SMOTE")).slice(2, 5);
    const byHand = [tp / (tp + fp), tp / (tp + fn), (2 * tp) / (2 * tp + fp + fn)];
    expect(shown.map((value) => value.toFixed(2))).toEqual(byHand.map((value) => value.toFixed(2)));
  });
}

test("what is nearly all does not read as all, and a missed target shows both figures", async ({
  page,
  open,
}) => {
  await open("shape=blobs&overlap=0.2&prevalence=0.005&sampler=none&model=logistic&threshold=2");
  await expect(page.locator(".sentence")).toContainText("99.5% accurate");
  // Blobs 4 deviations apart have an AUC of Φ(4 / √2) = 0.9977.
  expect((await scoresOf(page, "Best possible"))[0]).toBe(0.998);
  await open("rule=precision&minPrecision=1&labelNoise=0.3&model=knn");
  await expect(page.locator(".results")).toContainText(
    /Precision of 1 was required.*less: 0\.\d+ \(Border/,
  );
});

test("a threshold above every score is called flagging nothing", async ({ page, open }) => {
  await open("model=knn&prevalence=0.005&rule=cost&missCost=1&panel=costs");
  await button(page, "Flag nothing").first().click();
  await expect(page.locator("input[name=threshold]")).toHaveAttribute(
    "aria-valuetext",
    "Flag nothing",
  );
  expect(await page.locator("main").innerText()).not.toMatch(/[\d,]{20}|∞/);
});

test("results of a paused booster say which round they are", async ({ page, open }) => {
  await open("model=adaboost-m1&at=train:4&panel=costs");
  await expect(page.locator(".results")).toContainText("round 4 of 50");
  await press(page, "Use all 50");
  await expect(page.locator(".results")).not.toContainText("round 4");
});

test("pins are whole, and have names of their own", async ({ page, open }) => {
  await open("page=compare&rule=f-beta&beta=0.5");
  await press(page, "Pin");
  await page.getByRole("slider", { name: "Weight of recall" }).press("End");
  await press(page, "Pin");
  await expect(page.locator(".pins li")).toHaveText([/β: 0\.5/, /β: 10/]);
  const [low, high] = [await scoresOf(page, "β: 0.5"), await scoresOf(page, "β: 10")];
  expect(high[3]).toBeGreaterThan(low[3] + 0.2);
});

test("a tournament runs the same again after one of its cells is opened", async ({
  page,
  open,
}) => {
  await open("page=compare&tab=tournament&entrants=smote&learners=logistic,knn&repeats=3");
  const before = await runTournament(page);
  expect(before).toMatch(/degree 3.*k = 5, 1\s:\s2/s);
  await page.locator(".heat tr", { hasText: "No treatment" }).getByRole("button").last().click();
  await expect(page).toHaveURL(/model=knn/);
  await page.reload();
  await press(page, "Compare");
  expect(await runTournament(page)).toBe(before);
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
  await expect(page.locator(".heat")).toContainText("terms, and the limit is 1,000");
  await press(page, "Cancel");
  await expect(page.locator(".tournament .sentence")).toContainText(
    /did not run to the end.* \d+ of 50 splits/,
  );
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
