// Exported scripts, run with the real libraries.
import { unzipSync } from "fflate";
import { load } from "../../lib/index.js";
import { download, expect, idle, press, test, upload } from "../browser/support.js";
import { folderWith, run } from "./programs.js";

const lab = await load();
const { samplers, models } = lab.catalog();
const { x, y } = lab.generate({
  shape: "moons",
  points: 600,
  prevalence: 0.1,
  overlap: 0.5,
  noiseFeatures: 1,
});
const LINES = Array.from(y, (label, row) => [
  x[3 * row] * 100,
  x[3 * row + 1],
  x[3 * row + 2],
  label,
]);
const TABLE = [String.raw`"a""\",größe,c,class`, ...LINES].join("\n");
const DATA = "shape=moons&points=2000&prevalence=0.1&overlap=0.45";

const cases = [
  ...samplers.map(({ id }) => [`${DATA}&sampler=${id}&logistic.degree=2`]),
  ...models.map(({ id }) => [`${DATA}&sampler=none&model=${id}`]),
  [`${DATA}&sampler=nearmiss&nearmiss.variant=2&model=knn`],
  [`${DATA}&sampler=smote,enn&enn.clean=both&model=knn`],
  [`${DATA}&sampler=tomek&model=gaussian-nb&gaussian-nb.classWeight=3&rule=cost&deployment=0.01`],
  [`${DATA}&sampler=smote&smote.ratio=0.05&model=logistic&logistic.classWeight=balanced`],
  [`${DATA}&sampler=none&model=bagging&bagging.base=categorical-nb&bagging.balanced=true`],
  ["sampler=tomek&model=logistic&rule=f1", "features"],
  ["sampler=enn&model=knn", "features"],
  ["sampler=none", "scores"],
];

for (const [link, use] of cases) {
  test(`${link.replace(`${DATA}&`, "")} ${use ? `on a table of ${use}` : ""}`, async ({
    page,
    open,
  }) => {
    await open(link);
    if (use) {
      await upload(page, "table.csv", TABLE);
      await page.getByLabel("The other columns are").selectOption(String(use === "scores"));
      await press(page, "Show the plots");
      await expect(page.locator("#results")).toContainText("folds");
      await idle(page);
    }
    await press(page, "Export");
    const files = unzipSync(await download(page, "Script and data (zip)"));
    const script = new TextDecoder().decode(files["scene.py"]);
    const printed = run(folderWith(files), "python", "scene.py");
    const pairs = [...printed.matchAll(/Python (\S+) +Skewlab (\S+)/g)].map(([, ...both]) =>
      both.map(Number),
    );
    const gaps = pairs.map(([python, skewlab]) =>
      Number.isNaN(python) && Number.isNaN(skewlab) ? 0 : Math.abs(python - skewlab),
    );
    expect(gaps).toHaveLength(4);
    if (script.includes("should match")) expect(Math.max(...gaps), printed).toBeLessThan(1e-5);
    else if (!script.includes("NO COUNTERPART"))
      expect(gaps[0], printed).toBeLessThan(script.includes("RUSBoost") ? 0.2 : 0.05);
  });
}
