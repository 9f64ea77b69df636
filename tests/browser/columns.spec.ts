import { expect, idle, openTable, press, test } from "./support.js";

/** 60 patients with 5 visits each. Only the refund tells the class. */
const CLINIC = [
  "patient_id,seen,age,weight,pulse,ward,smokes,refund,outcome",
  ...Array.from({ length: 300 }, (_, row) => {
    const isIll = (row % 60) % 5 === 0;
    return [
      `P${row % 60}`,
      new Date(Date.UTC(2024, 0, 1 + row)).toISOString().slice(0, 10),
      20 + ((row * 7) % 61),
      row % 10 === 3 ? "" : 50.5 + ((row * 13) % 47),
      60.5 + ((row * 17) % 43),
      ["east", "west", "north"][row % 3],
      row % 7 < 3 ? "yes" : "no",
      (isIll ? 100.5 : 0.5) + (row % 11),
      isIll ? "ill" : "well",
    ].join();
  }),
].join("\n");

test("a wide table opens on its columns, and two of them open the scatter", async ({
  page,
  open,
}) => {
  await open("sampler=smote&model=logistic");
  await openTable(page, "clinic.csv", CLINIC);
  const cards = page.locator(".column-cards:not(.stale) .column-card");
  await expect(cards.first()).toContainText(/refund.*gives the class away/);
  await expect(cards.filter({ hasText: "weight" })).toContainText("10% missing");
  await expect(page.locator(".columns .legend")).toContainText("made by SMOTE-NC 180");
  await expect(page.locator("#results")).toContainText("keep each “patient_id” whole");

  await cards.filter({ hasText: "ward" }).click();
  await cards.filter({ hasText: "age" }).first().click();
  await expect(page.locator(".ticks")).toContainText("north");
  await expect(page.getByLabel("Across")).toHaveValue("3");
});

test("a split by time reaches the results and the honest side of Leakage", async ({
  page,
  open,
}) => {
  await open("sampler=smote&model=logistic");
  await openTable(page, "clinic.csv", CLINIC.replaceAll(/,10\d\.5,ill/g, ",3.5,ill"));
  await page.getByLabel("Test rows are held out").selectOption("time");
  await expect(page.locator("#results")).toContainText("of 250 rows, in 5 blocks of “seen”");
  await idle(page);
  const cellsOf = (name) =>
    page.getByRole("row", { name }).first().getByRole("cell").allInnerTexts();
  const judged = await cellsOf(/SMOTE-NC/);
  expect(judged.length).toBeGreaterThan(4);
  await press(page, "Compare");
  await press(page, /^Leakage/);
  await expect.poll(() => cellsOf(/Split, then resample/)).toEqual(judged);
});
