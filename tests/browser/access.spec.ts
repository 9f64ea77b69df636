import AxeBuilder from "@axe-core/playwright";
import { button, expect, idle, more, press, test, upload } from "./support.js";

const TABLE = Array.from(
  { length: 30 },
  (_, i) => `${i % 7}.5,${i % 5},x${i},${i % 3 ? "a" : "b"}`,
).join("\n");

/** A link, and what to do there. */
const VIEWS = {
  playground: ["point=1000"],
  painting: ["paint=move&sampler=smote,enn&model=bagging&at=train:3&spot=0:-3"],
  measures: ["panel=measures&plot=test"],
  costs: ["panel=costs&rule=cost"],
  prevalence: ["panel=prevalence&guides=tangent,cost,f1,log"],
  calibration: ["panel=calibration"],
  pinned: ["page=compare&pin1=sampler:none;model:knn"],
  tournament: [
    "page=compare&tab=tournament&repeats=2",
    async (page) => {
      await page.locator("summary").click();
      await press(page, "Run the tournament");
      await expect(page.locator(".tournament .sentence")).toContainText(/No winner|wins/);
    },
  ],
  leakage: ["page=compare&tab=leakage"],
  bayes: ["page=worksheets"],
  diagnostic: ["page=worksheets&sheet=diagnostic"],
  contents: ["page=lessons"],
  lesson: ["lesson=costs", (page) => press(page, "About 0.5")],
  challenge: ["lesson=ensembles&step=5&lang=ko"],
  glossary: ["term=recall"],
  figure: ["show=plot,roc,pr,prevalence&title=Rarity"],
  gallery: ["", (page) => more(page, "Resample").then(() => press(page, "Gallery"))],
  "first view": [""],
  menu: ["", (page) => press(page, "Menu")],
  "a chart's table": ["show=roc", (page) => press(page, "ROC, as a table")],
  export: ["", (page) => press(page, "Export")],
  share: ["", (page) => press(page, "Share or embed")],
  preview: [
    "",
    (page) =>
      upload(page, "table.csv", TABLE).then(() =>
        expect(button(page, "Show the plots")).toBeEnabled(),
      ),
  ],
};

for (const [name, [link, act]] of Object.entries(VIEWS)) {
  test(`${name}: no axe finding in either theme, and nothing lost on a narrow screen`, async ({
    page,
    open,
  }) => {
    await open(link);
    await act?.(page);
    // The second is a laptop at 400% zoom, and a small phone.
    for (const [colorScheme, width] of [
      ["light", 1366],
      ["dark", 320],
    ]) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 768 });
      await idle(page);
      // Otherwise whatever has half scrolled under the phone's pinned plot counts as too small.
      await page.evaluate(() => scrollTo(0, 0));
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } }, iframes: false })
        .setLegacyMode()
        .analyze();
      expect
        .soft(
          violations.flatMap(({ id, nodes }) =>
            nodes.map(({ target }) => `${colorScheme} ${id}: ${target}`),
          ),
        )
        .toEqual([]);
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth))
        .toBeLessThanOrEqual(width);
    }
  });
}

test("results are announced once they settle, and each chart states its finding", async ({
  page,
  open,
}) => {
  await open();
  await page.locator('[name="threshold"]').press("Home");
  await expect(page.locator('.results > [role="status"]')).toContainText("It flags everything");
  await expect(
    page.getByRole("img", { name: /^ROC curves.*Borderline-SMOTE 0\.98/ }),
  ).toBeVisible();
});
