// Each view shows its own scene, and says what is true of it.
import { load } from "../../lib/index.js";
import {
  button,
  expect,
  host,
  idle,
  openTable,
  press,
  sceneFileOf,
  test,
  upload,
} from "./support.js";

const lab = await load();

test("a lesson has its own scene and its own Undo, across a reload too", async ({ page, open }) => {
  await open("shape=spiral");
  await press(page, "New sample");
  await press(page, "Lessons");
  await page.getByRole("link").first().click();
  await expect(button(page, "Undo")).toBeHidden();
  await page.evaluate(() => location.assign("#lesson=roc-and-pr"));
  await page.getByLabel("Share when deployed").press("End");
  await expect(page).toHaveURL(/#lesson=roc-and-pr&deployment=0.5$/);
  await press(page, "Undo");
  await expect(page).toHaveURL(/roc-and-pr$/);
  await press(page, "Redo");
  await press(page, "Playground");
  await press(page, "Undo");
  await expect(page).toHaveURL(/shape=spiral.*deployment=same&seed=1/);
  await page.goBack();
  await page.reload();
  await expect(page.locator('[data-chart="pr"]')).toContainText("chance = 50%");
  await press(page, "Playground");
  await expect(page).toHaveURL(/shape=spiral.*deployment=same&seed=1/);
});

test("a step keeps what was changed in it, and a scene file saved there keeps the user's table", async ({
  page,
  open,
}) => {
  await open();
  await openTable(page);
  await page.evaluate(() => location.assign("#lesson=cutoffs"));
  const cell = page.getByLabel("Normal, row 2");
  await cell.fill("777");
  for (const step of ["2", "1"]) await press(page, step);
  await expect(cell).toHaveValue("777");
  const saved = await sceneFileOf(page);
  await open();
  await upload(page, "scene.skewlab.json", saved);
  await expect(cell).toHaveValue("777");
  await press(page, "Playground");
  await expect(page.locator(".table-controls")).toContainText("ward.csv");
});

test("the diagnostic test has a prevalence of its own, and one form for its counts", async ({
  page,
  open,
}) => {
  await open("page=worksheets&sheet=diagnostic&lang=pt");
  await page.locator(".slider [type=range]").press("End");
  await page.locator(".grid-editor input").nth(5).fill("1.000");
  await expect(page).toHaveURL(/deployment=same.*pretest=0.5.*18,1000/);
  await open(new URL(page.url()).hash.slice(1).replace("lang=pt", "lang=en"));
  // 18 of 32 ill and 1,000 of 1,092 well are positive, and half are ill.
  await expect(page.locator(".sheet")).toContainText("a positive result makes that 38%");
});

test("the link follows the Share preview, which leaves the user's scene alone", async ({
  page,
  open,
}) => {
  await open("present=1");
  await press(page, "Share or embed");
  await page.getByLabel("Title").pressSequentially("Rarity");
  await page.getByLabel("Show", { exact: true }).selectOption("true");
  const preview = page.frameLocator(".embed-preview iframe");
  await expect(preview.locator(".figure-title")).toHaveText("Rarity");
  await preview.getByLabel("Minority share").press("End");
  const link = page.getByLabel("Link", { exact: true });
  for (const part of [/prevalence=0.5&/, /present=1/, /title=Rarity/, /show=sentence/])
    await expect(link).toHaveValue(part);
  await press(page, "Close");
  await expect(page).toHaveURL(/prevalence=0.05&/);
  await press(page, "Share or embed");
  await expect(page.getByLabel("Title")).toHaveValue("Rarity");
});

test("a card tells only what has happened, and of the point that was chosen", async ({
  page,
  open,
}) => {
  const { marks } = lab.points({
    data: { shape: "moons" },
    samplers: [{ method: "random-under" }],
  });
  const last = marks.removed.at(-1);
  for (const at of ["0:1", "1:1"]) {
    await open(`sampler=random-under&at=${at}&point=${last}`);
    await expect(page.locator(".card")).toContainText("Nothing has happened to it so far");
  }
  await press(page, "One step on");
  await expect(page.locator(".card")).toHaveCount(0);
  await expect(page.locator(".halo")).toHaveCount(1);

  await open("point=3");
  await page.getByLabel("Curviness").press("Home");
  await page.getByLabel("Sampler", { exact: true }).selectOption("smote");
  await expect(page.locator(".card")).toBeVisible();
  await press(page, "New sample");
  await expect(page.locator(".card")).toHaveCount(0);
});

test("in an embed of the whole page, a lesson keeps the header", async ({ page, server }) => {
  await host(
    page,
    server,
    '<iframe width="1300" height="700" src="skewlab.html#page=lessons"></iframe>',
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("link").first().click();
  await expect(frame.locator(".step-title")).toBeVisible();
  await press(frame, "Playground");
  await expect(frame.locator(".playground")).toBeVisible();
});

test("the element reports only the scene that was set, and keeps its work when it moves", async ({
  page,
  server,
}) => {
  const twice = [
    { method: "smote", k: 3, ratio: 0.2 },
    { method: "smote", k: 7 },
  ];
  await host(
    page,
    server,
    `<script src="skewlab-element.js"></script><skewlab-playground id="lab"></skewlab-playground><div id="away"></div>
    <script>
      heard = [];
      lab.addEventListener("result", ({ detail }) => heard.push(detail));
      lab.shadowRoot.querySelector("iframe").addEventListener("load", () => {
        lab.scene = { samplers: ${JSON.stringify(twice)}, view: { show: "roc,rco,prevalence,smote.2.k" } };
      }, { once: true });
    </script>`,
  );
  const frame = page.frameLocator("iframe");
  await expect.poll(() => page.evaluate("heard.length")).toBeGreaterThan(0);
  expect(await page.evaluate("heard[0]")).toMatchObject({
    scene: { samplers: [twice[0], { k: 7, ratio: 1 }] },
    ignored: ["show=rco"],
  });
  await expect(frame.locator('[name="smote.2.k"]')).toHaveAttribute("aria-valuetext", "7");
  await frame.getByLabel("Minority share").press("End");
  await expect.poll(() => page.evaluate("lab.result.link")).toContain("prevalence=0.5&");
  await page.evaluate("away.append(lab)");
  await expect(frame.locator('[name="prevalence"]')).toHaveAttribute("aria-valuetext", /^50%/);

  await page.evaluate("lab.scene = { samplers: 3 }");
  await expect.poll(() => page.evaluate("lab.result.error?.code")).toBe("bad-scene");
  await page.evaluate("lab.scene = null");
  await idle(frame);
  await openTable(frame);
  await page.evaluate("document.body.append(lab)");
  await expect(frame.getByRole("alert")).toContainText("no longer open");
});
