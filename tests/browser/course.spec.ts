import { lessonsOf } from "../../scripts/lessons.mjs";
import { button, expect, idle, press, test } from "./support.js";

/** Tabs on to a control, as someone without a pointer must. */
async function tabTo(page, control) {
  const handle = await control.elementHandle();
  for (let presses = 0; presses < 150; presses++) {
    if (await handle.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard cannot reach ${control}`);
}

async function activate(page, control) {
  await tabTo(page, control);
  await page.keyboard.press("Enter");
  await idle(page);
}

/** Sets one key of a challenge's solution with the arrow keys. */
async function setByKeys(page, key, value) {
  const isRadio = key === "cutoff";
  const control = page.locator(`.figure [name="${key}"]${isRadio ? ":checked" : ""}`);
  await tabTo(page, control);
  if (!isRadio) await page.keyboard.press("Home");
  const link = page.locator(".to-playground");
  for (let presses = 0; presses < 120; presses++) {
    if (new URLSearchParams((await link.getAttribute("href")).slice(1)).get(key) === value) return;
    await page.keyboard.press(
      (await control.getAttribute("type")) === "range" ? "ArrowUp" : "ArrowDown",
    );
  }
  throw new Error(`The keyboard cannot set ${key} to ${value}`);
}

for (const lesson of lessonsOf("en")) {
  test(`the lesson "${lesson.id}" can be completed by keyboard alone`, async ({ page, open }) => {
    await open(`lesson=${lesson.id}`);
    for (const { title, options, answer, figure } of lesson.steps) {
      await expect(page.locator(".step-title")).toHaveText(title);
      if (options.length > 0) {
        await activate(page, page.locator(".options button").nth(answer));
        await expect(page.locator(".lesson-text")).toContainText("Right.");
      }
      await idle(page);
      expect(await page.locator(".lesson-text").textContent()).not.toMatch(/\{\{|…|undefined|\*\*/);
      await expect(page.locator(".figure [data-view]").first()).not.toBeEmpty();
      if (!figure.goal) await activate(page, button(page, "Next"));
    }
    await expect(page.locator(".challenge")).not.toContainText("Solved");
    for (const [key, value] of new URLSearchParams(lesson.steps.at(-1).figure.solution))
      await setByKeys(page, key, value);
    await expect(page.locator(".challenge")).toContainText("Solved");
  });
}

test("a reader gets their own scene back after a lesson", async ({ page, open }) => {
  await open("shape=spiral");
  await press(page, "Lessons");
  await page.getByRole("link").first().click();
  await expect(page).toHaveURL(/#lesson=accuracy$/);
  await page.getByRole("link", { name: "prevalence" }).click();
  await expect(page.locator(".glossary .chosen")).toContainText("The minority's share");
  await press(page, "Close");
  await press(page, "Playground");
  await expect(button(page, "Spiral")).toBeVisible();
});

test("a step embeds alone, and opens in the playground", async ({ page, server }) => {
  server.pages.set(
    "lesson.html",
    '<iframe sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox" width="1000" height="700" src="skewlab.html#lesson=border&step=3"></iframe>',
  );
  await page.goto(`${server.site}lesson.html`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".step-title")).toHaveText("ADASYN trusts the outliers");
  await expect(frame.locator(".header")).toHaveCount(0);
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    frame.locator(".to-playground").click(),
  ]);
  await expect(tab.getByLabel("Wrong labels")).toHaveAttribute("aria-valuetext", "10%");
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the page follows the browser, with its numbers, unless the link says otherwise", async ({
    page,
    open,
  }) => {
    await open();
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await expect(page.locator(".scores td").nth(1)).toHaveText("0,98");
    await open("lang=zh&lesson=accuracy");
    await expect(page.locator(".lesson")).toContainText("由模型翻译");
  });
});
