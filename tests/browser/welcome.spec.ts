// The first minute.
import { button, expect, expectKey, idle, more, press, scoresOf, test } from "./support.js";

test("the bare address says what this is, with few controls, curves that differ, and their finding", async ({
  page,
  open,
}) => {
  await open("");
  await expect(page.getByRole("heading", { name: /Imbalanced data/ })).toBeInViewport();
  expect(
    await page.locator(":is(button, input:not(.chart-keys), select, a):visible").count(),
  ).toBeLessThanOrEqual(38);
  const [treated, plain, tuned, best] = await Promise.all(
    ["Borderline", "No resampling", "tuned", "Best"].map((name) => scoresOf(page, name)),
  );
  expect(Math.min(plain[1] - treated[1], best[1] - plain[1])).toBeGreaterThan(0.2);
  expect(new Set([treated[0], plain[0], best[0]]).size).toBe(3);
  await expect(page.locator(".verdict")).toHaveText(
    `Here a tuned threshold does better than Borderline-SMOTE: F1 ${tuned[4]} to ${treated[4]}.`,
  );
  await open("overlap=0.3");
  await expectKey(page, "Danger 18");
});

test("the story plays by itself with the page's numbers, and leaves the user's scene alone", async ({
  page,
  open,
}) => {
  await page.clock.install();
  await open("shape=ring");
  await press(page, /^Show me/);
  const story = page.locator(".story p");
  await expect(story).toContainText("Of these 1,000 cases, only 50");
  await page.clock.fastForward(9100);
  await expect(story).toContainText(
    `finds only ${Math.round(100 * (await scoresOf(page, "No resampling"))[3])}%`,
  );
  for (const words of [/^SMOTE/, /^Borderline-SMOTE/, /ROC curve/, /alarms are false/]) {
    await press(page, "Next");
    await expect(story).toContainText(words);
  }
  await expect(story).toContainText(
    `${Math.round(100 - 100 * (await scoresOf(page, "Borderline"))[2])}% of the alarms`,
  );
  await press(page, "Try it yourself");
  await press(page, /^Show me/);
  await press(page, "Skip");
  await expect(button(page, "Ring")).toBeVisible();
  await expect(button(page, "Undo")).toBeHidden();
});

test("a slider's value can be typed, past its ends too, and a wrong one is explained", async ({
  page,
  open,
}) => {
  await open("rule=cost");
  const type = async (name, text) => {
    const box = page.locator(`.slider:has([name="${name}"]) .value-box`);
    await box.click();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
    await idle(page);
  };
  await type("missCost", "5,000");
  await type("prevalence", "1 in 80");
  await type("borderline-smote.ratio", "1:3.2");
  await expect(page).toHaveURL(/prevalence=0.0125&.*ratio=0.3125&.*missCost=5000&/);
  await type("prevalence", "70");
  await expect(page.getByRole("alert")).toHaveText("Type a number from 0.1% to 50%.");
  await press(page, "Undo");
  await expect(page).toHaveURL(/prevalence=0.0125&.*ratio=0.5&/);
  await type("overlap", "9");
  await type("overlap", "0.35");
  await expect(page.locator('.slider:has([name="overlap"]) .refusal')).toHaveCount(0);
  await type("borderline-smote.ratio", "3:1");
  await expect(page.locator('[name="borderline-smote.ratio"]')).toHaveAttribute(
    "aria-valuetext",
    "3 : 1",
  );
  await open("show=threshold");
  await type("threshold", "1.5");
  await expect(page.getByRole("alert")).toHaveText("Type a number from 0 to 1.");
});

test("a scene names its classes and axes, as text", async ({ page, open }) => {
  await open();
  await press(page, "Examples");
  await press(page, /^Card fraud/);
  await expect(page.locator(".sentence")).toContainText("of the “Fraud” cases");
  await more(page, "Data");
  await press(page, "Name the classes and axes");
  await page.getByLabel("The common class").fill("<b>{name}");
  await press(page, "Close");
  await expect(page).toHaveURL(/majorityName=%3Cb/);
  await page.reload();
  await expect(page.locator(".matrix tbody th")).toHaveText(["Fraud", "<b>{name}"]);
  await expect(page.locator(".ticks .name").first()).toHaveText("Unusual amount");
});
