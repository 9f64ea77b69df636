import { strFromU8, unzipSync } from "fflate";
import { load } from "../../lib/index.js";
import { workbookOf } from "../web/workbook.js";
import {
  button,
  download,
  expect,
  expectKey,
  idle,
  openTable,
  press,
  scoresOf,
  test,
  upload,
} from "./support.js";

const { x, y } = (await load()).generate({
  points: 200,
  prevalence: 0.15,
  overlap: 0.6,
  noiseFeatures: 1,
});
const ROWS = Array.from(y, (label, row) => [
  x[3 * row] * 1000,
  x[3 * row + 1],
  x[3 * row + 2],
  label ? "=ill" : "well",
]);
const NAMES = ["<img src=x onerror=alert(1)>", '=SUM(1) """); import os', "noise", "state"];
const TEXT = [NAMES.map((name) => `"${name.replaceAll('"', '""')}"`), ...ROWS].join("\n");

test("a file reaches the plots in one click, and says what it left out", async ({ page, open }) => {
  await open();
  await upload(page, "ward.csv", `${TEXT}\n1,2,3,`);
  await expect(page.getByRole("dialog")).toContainText(
    "left out for having no class: 1. The first is row 202.",
  );
  await press(page, "Show the plots");
  await expect(page.locator("#results")).toContainText("5-fold cross-validation");
  await expect(page.locator(".plot-head")).toContainText("all 3 features");
  await page.getByLabel("The plot shows").selectOption("features");
  await expect(page.locator(".plot-area .name").first()).toHaveText(NAMES[0]);
  expect(page.url()).not.toMatch(/ward|noise=|SUM/);
});

test("xlsx, a drop and a paste give the same scores as CSV", async ({ page, open }) => {
  await open();
  await openTable(page, "ward.csv", TEXT);
  const scores = await scoresOf(page, "Borderline");
  await open();
  await openTable(page, "ward.xlsx", workbookOf([["a", "b", "c", "state"], ...ROWS]));
  expect(await scoresOf(page, "Borderline")).toEqual(scores);
  for (const way of ["drop", "paste"]) {
    await open();
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "ward.tsv"));
        else data.setData("text/plain", text);
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          new (type === "drop" ? DragEvent : ClipboardEvent)(type, options),
        );
      },
      [way, ROWS.map((row) => row.join("\t")).join("\n")],
    );
    await press(page, "Show the plots");
    await expect(page.locator("#results")).toContainText("cross-validation");
    expect(await scoresOf(page, "Borderline")).toEqual(scores);
  }
});

test("a bad file is refused, an ambiguous one is asked about, and the scene stays", async ({
  page,
  open,
}) => {
  await open();
  await upload(page, "photo.png", [137, 80, 78, 71, 0, 0, 0, 13]);
  await expect(page.getByRole("alert")).toContainText("photo.png is not a table");
  await press(page, "Close");
  await upload(
    page,
    "sums.tsv",
    ROWS.map((row, i) => `1,${100 + i}\t${i % 7}\t${row[3]}`).join("\n"),
  );
  await expect(button(page, "Show the plots")).toBeDisabled();
  await page.getByLabel("Numbers are written").selectOption("comma");
  await expect(button(page, "Show the plots")).toBeEnabled();
  await press(page, "Close");
  await expectKey(page, "Danger 18");
});

test("labels and scores go straight to the curves, costs and comparison", async ({
  page,
  open,
}) => {
  await open();
  await openTable(
    page,
    "models.csv",
    ["y_true,margin,guess", ...ROWS.map((row, i) => [y[i], row[0], row[2]])].join("\n"),
  );
  await expect(page.locator(".steps h2")).toHaveText(["Data", "Decide"]);
  expect((await scoresOf(page, "margin"))[0]).toBeGreaterThan(0.8);
  await press(page, "Costs");
  await expect(page.locator('[data-chart="cost"]')).toBeVisible();
  await press(page, "Compare");
  await expect(page.locator(".scores tbody th")).toHaveText(["margin", "guess"]);
});

const VISITS = [
  "patient_id,seen,dose,ward,state",
  ...ROWS.map((row, i) => [
    500 + (i >> 1),
    `2024-03-${1 + (i % 28)}`,
    i % 9 ? row[1] : "",
    "abc"[i % 3],
    row[3],
  ]),
].join("\n");

test("columns are chosen again after a reload, as a step of Undo", async ({ page, open }) => {
  await open("sampler=smote");
  await upload(page, "visits.csv", VISITS);
  await expect(page.getByRole("dialog")).toContainText("Missing values: 23.");
  await expect(page.getByLabel("Group column")).toHaveValue("0");
  await expect(page.getByLabel("Time column")).toHaveValue("1");
  await press(page, "Show the plots");
  const scores = await scoresOf(page, "SMOTE");
  // Until the table is in the vault, the page asks before it is left.
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
  await expect(page.locator(".table-controls")).toContainText("visits.csv");
  expect(await scoresOf(page, "SMOTE")).toEqual(scores);
  await press(page, "Choose columns");
  await page.getByRole("checkbox", { name: "dose" }).uncheck();
  await press(page, "Show the plots");
  await expect.poll(() => scoresOf(page, "SMOTE")).not.toEqual(scores);
  await press(page, "Undo");
  await expect.poll(() => scoresOf(page, "SMOTE")).toEqual(scores);
});

test("typed scores can be sent, and one click turns them round", async ({ page, open }) => {
  await open();
  await press(page, "Open data");
  // Five of the six pairs have the minority lower.
  await page
    .getByLabel("Or paste a table")
    .fill("label,p_value\n1,0.1\n1,0.4\n0,0.3\n0,0.6\n0,0.9");
  await press(page, "Read this text");
  await press(page, "Show the plots");
  await expect(page.locator(".table-choice")).toContainText("lower scores go with the minority");
  await press(page, "Reverse its direction");
  await expect.poll(async () => (await scoresOf(page, "−p_value"))[0]).toBeCloseTo(5 / 6, 2);
  await expect(button(page, "Reverse its direction")).toHaveCount(0);
});

test("the list of encodings overrules the detected one", async ({ page, open }) => {
  await open();
  await upload(
    page,
    "ward.csv",
    Buffer.from(`a,\xe4\xee\xe7\xe0,c,d\n${ROWS.join("\n")}`, "latin1"),
  );
  for (const [encoding, name] of [
    ["Windows-1252", "äîçà"],
    ["Windows-1251", "доза"],
  ]) {
    await page.getByLabel("Encoding").selectOption(encoding);
    await expect(page.getByRole("checkbox", { name })).toBeChecked();
  }
});

test("a link says that it lacks the table, and a scene file brings it back whole", async ({
  page,
  open,
}) => {
  await open("model=knn");
  await openTable(page, "ward.csv", TEXT);
  const scores = await scoresOf(page, "Borderline");
  await press(page, "Share or embed");
  await expect(page.getByRole("dialog")).toContainText("never holds your table");
  const saved = await download(page, "Save the scene file");
  await open((await page.getByLabel("Link", { exact: true }).inputValue()).split("#")[1]);
  await expect(page.getByRole("alert")).toContainText("which a link never holds");
  await upload(page, "scene.skewlab.json", saved);
  await expect(page.locator(".table-controls")).toContainText("ward.csv");
  expect(await scoresOf(page, "Borderline")).toEqual(scores);
});

test("exports keep the original units, and the user's text stays text", async ({ page, open }) => {
  await open("sampler=smote");
  await openTable(page, "ward.csv", TEXT);
  await page.getByLabel("The plot shows").selectOption("features");
  await idle(page);
  await press(page, "Export");
  const [header, ...lines] = String(await download(page, "Resampled rows"))
    .trim()
    .split("\r\n");
  expect(header).toContain(`"'=SUM(1)`);
  const cells = lines.map((line) => line.split(","));
  expect(cells.slice(0, 200).map((row) => Number(row[0]))).toEqual(ROWS.map((row) => row[0]));
  const [value, , , label, origin, neighbor, gap, role] = cells.at(-1);
  const [from, to] = [ROWS[origin - 1][0], ROWS[neighbor - 1][0]];
  expect([Number(value), label, role]).toEqual([from + gap * (to - from), `"'=ill"`, "synthetic"]);

  const svg = String(await download(page, /^Training data.*as SVG/));
  expect(svg).toContain("&lt;img src=x");
  expect(svg).toMatch(/Synthetic<.*?>140</);
  const files = unzipSync(await download(page, "Script and data (zip)"));
  expect(strFromU8(files["scene.py"])).toMatch(/make_pipeline\(\s+StandardScaler\(\),\s+SMOTE\(/);
  expect(strFromU8(files["scene.py"])).toContain(
    String.raw`"=SUM(1) \U00000022\U00000022\U00000022); import os"`,
  );
  expect(strFromU8(files["data.csv"]).trim().split("\n")).toHaveLength(201);
});

test("every chart downloads as SVG that stands alone, and as a large PNG", async ({
  page,
  open,
}) => {
  await open("panel=costs");
  await press(page, "Export");
  const names = await page.locator(".export .buttons > span").allTextContents();
  expect(names).toHaveLength(7);
  for (const name of names) {
    const svg = String(await download(page, `${name} as SVG`));
    expect(svg, name).not.toMatch(/var\(|class=|NaN/);
    expect(svg, name).toMatch(/Moons, 5% minority.*Logistic/);
    const png = await download(page, `${name} as PNG`);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)], name).toEqual([2400, 1350]);
  }
  await page.getByLabel("Drawn for").selectOption("column");
  expect(String(await download(page, "ROC as SVG"))).toMatch(
    /width="3.5in".*Borderline-SMOTE.*AUC 0.98.*No resampling.*Best possible.*AUC 0.99/,
  );
});

test("the exported curves have a step for every minority test row", async ({ page, open }) => {
  await open("shape=blobs&overlap=0.5&sampler=smote&model=logistic");
  await press(page, "Export");
  const lines = String(await download(page, "Curves")).split("\r\n");
  for (const name of ["SMOTE", "No resampling", "Best possible"]) {
    const own = lines.filter((line) => line.startsWith(`${name},`));
    expect(new Set(own.map((line) => line.split(",")[3])).size, name).toBe(2001);
    expect(own.at(-1).split(",").slice(2).map(Number)).toEqual([1, 1, expect.closeTo(0.05, 12)]);
  }
});
