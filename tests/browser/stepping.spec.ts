import { load } from "../../lib/index.js";
import {
  expect,
  expectKey,
  idle,
  more,
  press,
  scoresOf,
  spotIn,
  test,
  toggleLayers,
} from "./support.js";

const lab = await load();

test("every sampler steps through its stages, with a caption for each", async ({ page, open }) => {
  await open("show=plot,player,sampler");
  for (const { id } of lab.catalog().samplers) {
    await page.getByLabel("Sampler", { exact: true }).selectOption(id);
    await idle(page);
    for (const chip of await page.locator(".player .chips button").all()) {
      await chip.click();
      await idle(page);
      await expect(chip).toHaveAttribute("aria-current", "step");
      expect(await page.locator(".caption").textContent(), id).not.toMatch(
        /stage\.|undefined|\{|^$/,
      );
    }
  }
});

test("SMOTE plays, pauses, steps and scrubs, with the formula filled in", async ({
  page,
  open,
}) => {
  await open("sampler=smote&at=0:1");
  await press(page, "2 Interpolate");
  await press(page, "One step on");
  await expectKey(page, "Synthetic 2");
  const { xy } = lab.points({ data: { shape: "moons" }, samplers: [{ method: "smote" }] });
  const [, across, up] = /= \((.*), (.*)\)$/.exec(await page.locator(".caption").textContent());
  expect([Number(across), Number(up)]).toEqual([
    expect.closeTo(xy[2002]),
    expect.closeTo(xy[2003]),
  ]);
  await press(page, "Step through");
  await expect(page.locator(".caption")).not.toContainText("2 of 900");
  await press(page, "Pause");
  await page.getByLabel("Position in the step-through").press("End");
  await expectKey(page, "Synthetic 900");
});

test("a booster plays round by round, and the curves follow", async ({ page, open }) => {
  await open("sampler=none&model=adaboost-m1&adaboost-m1.maxDepth=1&at=train:1");
  const [first] = await scoresOf(page, "No resampling");
  await expect(page.locator(".plot-area .cuts")).toHaveAttribute("d", /^M[^M]*$/);
  await page.mouse.click(
    ...(await spotIn(page.locator('[data-chart="rounds"] .draggable').first(), 0.99, 0.7)),
  );
  await expect(page.locator('[data-chart="rounds"]')).toContainText("Round 50 of 50");
  expect((await scoresOf(page, "No resampling"))[0]).toBeGreaterThan(first + 0.1);
});

for (const [model, words] of Object.entries({
  "gaussian-nb": "Normalised",
  knn: "of the 5 nearest",
  tree: "That leaf holds",
  bagging: "30 members",
})) {
  test(`a spot explains its score under ${model}`, async ({ page, open }) => {
    await open(`model=${model}`);
    await page.mouse.click(...(await spotIn(page.locator(".plot-area"), 0.3, 0.9)));
    await expect(page.locator(".card")).toContainText(words);
  });
}

test("the gallery shows every sampler with its scores, and picks one", async ({ page, open }) => {
  await open();
  await more(page, "Resample");
  await press(page, "Gallery");
  await expect(
    page.locator(".gallery button", { hasText: /\d+ minority.*AUC 0\.\d\d/ }),
  ).toHaveCount(lab.catalog().samplers.length + 3);
  await press(page, /^NearMiss/);
  await expect(page.getByLabel("Sampler", { exact: true })).toHaveValue("nearmiss");
});

test("a dragged point turns from safe to danger to noise, and the edit travels in the link", async ({
  page,
  open,
}) => {
  await open("paint=move&hide=danger,noise,synthetic");
  await page.locator(".plot-area").press(".");
  const from = await spotIn(page.locator(".halo").last(), 0.5, 0.5);
  await toggleLayers(page, "Danger", "Noise");
  const to = await spotIn(page.locator(".plot-area"), 0.4, 0.3);
  await page.mouse.move(...from);
  await page.mouse.down();
  const roles = new Set();
  for (let share = 0; share <= 1; share += 0.02) {
    await page.mouse.move(...from.map((start, axis) => start + share * (to[axis] - start)));
    await idle(page);
    roles.add((await page.locator(".card > b").textContent()).trim().split(":")[0]);
  }
  await page.mouse.up();
  expect([...roles]).toEqual(["Safe", "Danger", "Noise"]);
  await expect(page).toHaveURL(/edits=1:\d+:[-\d.]+:[-\d.]+$/);
  await press(page, "Undo");
  await expect(page).not.toHaveURL(/edits/);
});

test.describe("on an empty plot", () => {
  test.use({ hasTouch: true });

  test("touch and keys paint and erase, and cross-validation judges", async ({ page, open }) => {
    await open("sampler=none&paint=move");
    await press(page, "Empty plot");
    const plot = page.locator(".plot-area");
    for (let i = 0; i < 6; i++)
      await page.touchscreen.tap(...(await spotIn(plot, 0.15 + 0.04 * i, 0.3)));
    await expect(page.locator(".notes")).toContainText("0 minority and 6 majority");
    await press(page, "Add minority");
    for (let i = 0; i < 6; i++) {
      for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await plot.press(key);
    }
    await expect(page.locator("#results")).toContainText("5-fold cross-validation");
    await expect(page.locator("main")).not.toContainText("Best possible");
    await press(page, "Erase");
    await page.touchscreen.tap(...(await spotIn(plot, 0.15, 0.3)));
    await expectKey(page, "Majority 5");
    for (const key of [".", "Enter"]) await plot.press(key);
    await expectKey(page, "Minority 5");
  });
});
