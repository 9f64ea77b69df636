// The real tables, a table inside a saved page, and exports for a spreadsheet.
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { ROOT } from "./server.mjs";
import {
  button,
  download,
  expect,
  host,
  openTable,
  press,
  scoresOf,
  test,
  wardCsv,
} from "./support.js";

const CREDIT = "data=credit&sampler=none&model=gaussian-nb";
const dataStep = (page) => page.locator(".table-controls");

async function aucOf(page) {
  const [auc] = await scoresOf(page, /SMOTE|No resampling/);
  expect(auc).toBeGreaterThan(0);
  return auc;
}

function commandAuc(link) {
  const printed = execFileSync(
    process.execPath,
    [join(ROOT, "bin/skewlab.mjs"), "run", "--link", link],
    { maxBuffer: 1e8 },
  );
  return JSON.parse(printed).results.treatment.measures.rocAuc;
}

test("an example loads its table on demand, and its link is whole", async ({ page, open }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open();
  expect(fetched.join()).not.toMatch(/csv/);
  await press(page, "Examples");
  await press(page, /Real data: sensors/);
  await expect(dataStep(page)).toContainText("Suthaharan");
  await expect(page).toHaveURL(/data=sensors.*split=time/);
  const [link, auc] = [new URL(page.url()).hash.slice(1), await aucOf(page)];
  expect(commandAuc(link)).toBeCloseTo(auc, 2);
  await press(page, "Undo");
  await expect(page).not.toHaveURL(/data=/);

  await open(link.replace("across=0&up=1", "across=1&up=0"));
  for (const _ of ["opened", "reloaded"]) {
    expect(await aucOf(page)).toBe(auc);
    await expect(page.locator(".banner")).toHaveCount(0);
    await expect(page.getByRole("combobox", { name: "Across" })).toHaveValue("1");
    await page.reload();
  }
});

test("a link typed over another brings its table, and an unknown one is reported", async ({
  page,
  open,
}) => {
  await open("data=nothing");
  await expect(page.locator(".banner")).toContainText("data=nothing");
  await page.evaluate((link) => location.assign(`#${link}`), CREDIT);
  await expect(dataStep(page)).toContainText("4,454");
  await expect(page.locator(".banner")).toHaveCount(0);
});

test("Share keeps a real table in the link, the preview and the saved page", async ({
  page,
  open,
}, info) => {
  await open(CREDIT);
  await press(page, "Share or embed");
  await expect(page.getByRole("dialog")).not.toContainText("your table");
  await expect(dataStep(page.frameLocator(".embed-preview iframe"))).toContainText("4,454");
  for (const isFigure of ["true", "false"]) {
    await page.getByLabel("Show", { exact: true }).selectOption(isFigure);
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(
      /^(?!.*shape=).*data=credit/,
    );
  }
  const file = info.outputPath("credit.html");
  writeFileSync(file, await download(page, "Save as one file"));
  // Quarto makes a data address of it, in base64, and Chromium allows those 2 MB.
  expect(statSync(file).size).toBeLessThan(1.5 * 2 ** 20);
  await page.goto(pathToFileURL(file).href);
  expect(await aucOf(page)).toBeCloseTo(commandAuc(CREDIT), 2);
});

test("the element reports on a real table, and on nothing before it", async ({ page, server }) => {
  await host(
    page,
    server,
    `<script src="skewlab-element.js"></script>
    <skewlab-playground id="lab" scene="${CREDIT}&show=roc"></skewlab-playground>
    <script>heard = []; lab.addEventListener("result", ({ detail }) => heard.push(detail))</script>`,
  );
  await page.waitForFunction("heard.length > 0");
  const { link, results } = await page.evaluate("heard[0]");
  expect(link).toContain("data=credit");
  expect(results.treatment.measures.rocAuc).toBe(commandAuc(CREDIT));
});

test("a saved page holds the user's table only when asked to", async ({ page, open }, info) => {
  await open();
  await openTable(page);
  const auc = await aucOf(page);
  const saved = async (name) => {
    writeFileSync(info.outputPath(name), await download(page, "Save as one file"));
    return pathToFileURL(info.outputPath(name)).href;
  };
  await press(page, "Share or embed");
  await page.getByLabel("Put my table inside").check();
  await expect(page.getByRole("dialog")).toContainText("travels with the file");
  const holding = await saved("holding.html");

  await page.context().setOffline(true);
  await page.goto(holding);
  for (const _ of ["opened", "reloaded"]) {
    await expect(dataStep(page)).toContainText("ward.csv");
    expect(await aucOf(page)).toBe(auc);
    await expect(page.locator(".banner")).toHaveCount(0);
    await page.reload();
  }
  // Nor does a copy of that copy, unless it is asked to.
  await press(page, "Share or embed");
  const bare = await saved("bare.html");
  await page.goto(bare);
  await expect(page.locator(".banner")).toContainText("table");
  await expect(page.locator('meta[name="skewlab-table"]')).toHaveCount(0);
});

test("exports come in the file's style, or as a workbook", async ({ page, open }) => {
  await open();
  await openTable(page, "ward.csv", wardCsv().replaceAll(",", ";").replaceAll(".", ","));
  await press(page, "Export");
  expect(String(await download(page, "Original rows"))).toContain("\r\n12,5;6000,25;sickly;1;");
  await button(page.getByRole("dialog"), "Close").click();

  // One so large that it is packed in pieces.
  await open(CREDIT);
  await press(page, "Export");
  await page.getByLabel("File type").selectOption("xlsx");
  const parts = unzipSync(await download(page, "Original rows"));
  expect(strFromU8(parts["xl/sharedStrings.xml"])).toContain("freelance");
  expect(strFromU8(parts["xl/worksheets/sheet1.xml"]).match(/<row /g)).toHaveLength(4455);
});
