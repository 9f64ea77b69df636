// Work stays, or Undo brings it back.
import {
  button,
  expect,
  fromMenu,
  idle,
  openTable,
  press,
  runTournament,
  sceneFileOf,
  scoresOf,
  spotIn,
  test,
  upload,
  wardCsv,
} from "./support.js";

const CONTEST = "page=compare&tab=tournament&entrants=smote&learners=logistic&repeats=2";

/** Every record of the page's database, as text. */
const vaultOf = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) =>
        Object.assign(request, { onsuccess: () => resolve(request.result) }),
      );
    if ((await indexedDB.databases()).length === 0) return [];
    const base = await done(indexedDB.open("skewlab"));
    const records = await done(base.transaction("vault").objectStore("vault").getAll());
    return records.map((parts) =>
      parts.map(({ data }) => new TextDecoder("latin1").decode(data)).join(),
    );
  });

test("Undo brings back pins, the table and the tournament after a reset, an example or a cell", async ({
  page,
  open,
}) => {
  await open(`${CONTEST}&pin1=sampler:none;model:knn&smoothing=2`);
  await openTable(page);
  await press(page, "Compare");
  await press(page, "Tournament");
  const heat = await runTournament(page);
  const saved = String(await sceneFileOf(page));
  expect(saved).toMatch(/pin1=.*smoothing=2/);
  for (const lose of [
    () => fromMenu(page, "Reset the scene"),
    () => press(page, "Examples").then(() => press(page, /^Screening/)),
    () => page.locator(".heat button").last().click(),
  ]) {
    await lose();
    await press(page, "Undo");
    expect([await page.locator(".heat").innerText(), String(await sceneFileOf(page))]).toEqual([
      heat,
      saved,
    ]);
  }

  await openTable(page, "other.csv", wardCsv(1));
  await press(page, "Export");
  await expect(button(page, "Tournament results")).toHaveCount(0);
  await open();
  await upload(page, "scene.skewlab.json", saved);
  await expect.poll(() => page.locator(".heat").innerText()).toBe(heat);
  await expect(page.locator(".tournament")).not.toContainText("have changed");
});

test("a table and its tournament outlast a reload, and leave nothing readable", async ({
  page,
  open,
  context,
}) => {
  await open(CONTEST);
  await openTable(page, "first.csv", wardCsv(1));
  await openTable(page);
  await page.getByLabel("Across").selectOption("1");
  await press(page, "Compare");
  await press(page, "Tournament");
  const heat = await runTournament(page);
  await expect.poll(async () => (await vaultOf(page)).length).toBe(2);
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    await expect.poll(() => page.locator(".heat").innerText()).toBe(heat);
    await expect(page.getByLabel("Across")).toHaveValue("1");
    await expect(page.locator(".banner")).toHaveCount(0);
  }

  // Leaving and coming back is all that a browser does to reopen a closed tab.
  const address = page.url();
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("Your table is no longer open");
  const next = await context.newPage();
  await next.goto(address);
  await expect(next.getByRole("alert")).toContainText("someone's own table");
  const left = [
    await vaultOf(next),
    await next.evaluate("JSON.stringify([localStorage, sessionStorage])"),
  ];
  expect(left.join()).not.toMatch(/ward|sickly|pulse|rocAuc/);
});

test("Back and Forward move between pages and leave the work alone", async ({ page, open }) => {
  await open("show=roc,prevalence");
  await page.getByLabel("Minority share").press("End");
  await page.locator(".to-playground").click();
  await expect(page).not.toHaveURL(/show=/);
  await press(page, "Compare");
  await expect(page).toHaveURL(/page=compare/);
  await press(page, "Pin");
  await page.goBack();
  await expect(page.locator(".playground")).toBeVisible();
  await page.goBack();
  await expect(page.locator("main > .figure")).toBeVisible();
  await expect(page).toHaveURL(/prevalence=0.5&.*pin1=/);
});

test("settings wait while they are out of use", async ({ page, open }) => {
  await open("shape=ring&overlap=0.7&sampler=smote&smote.ratio=0.3&paint=move");
  for (const id of ["tomek", "adasyn"])
    await page.getByLabel("Sampler", { exact: true }).selectOption(id);
  await press(page, "Empty plot");
  await expect(page).toHaveURL(/shape=none/);
  await page.reload();
  await press(page, "Switch to generated data…");
  await press(page, "Moons");
  await expect(page).toHaveURL(/shape=moons.*overlap=0.7.*adasyn.ratio=0.3/);
});

test("two tabs keep each other's ticks, and the step, the answers and the language are remembered", async ({
  page,
  open,
  context,
  server,
}) => {
  await open("lesson=accuracy&step=9");
  const second = await context.newPage();
  await second.goto(`${server.site}#lesson=f1&step=9`);
  for (const tab of [page, second]) {
    await press(tab, "Show one solution");
    await expect(tab.locator(".challenge")).toContainText("Solved");
  }
  await open("lesson=cutoffs&step=4");
  await page.locator(".options button").first().click();
  await fromMenu(page, /^Português/);
  await open("page=lessons");
  await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
  await expect(page.locator(".contents .solved")).toHaveCount(2);
  await page.getByRole("link", { name: /passo 4 de/ }).click();
  await expect(page.locator(".options button").first()).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator('[name="deployment"]')).toHaveAttribute("aria-valuetext", /^1%/);
});

test("a pinch paints nothing, and with Move a drag on empty space moves the view", async ({
  page,
  open,
  context,
}) => {
  const touch = await context.newCDPSession(page);
  for (const tool of ["minority", "erase", "move"]) {
    await open(`paint=${tool}&point=3`);
    const [x, y] = await spotIn(page.locator(".halo").last(), 0.5, 0.5);
    const send = (type, ...offsets) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset, id) => ({ id, x: x + offset, y })),
      });
    await send("touchStart", 0);
    await send("touchMove", -16);
    await send("touchStart", -16, 40);
    await send("touchMove", -60, 90);
    await send("touchEnd");
    await expect(page).toHaveURL(/zoom=/);
    expect([page.url().includes("edits"), await button(page, "Undo").isVisible()], tool).toEqual([
      false,
      false,
    ]);
  }
  await open("paint=move&point=3");
  const corner = await spotIn(page.locator(".plot-area"), 0.5, 0.02);
  await page.mouse.move(...corner);
  await page.mouse.down();
  await page.mouse.move(corner[0] + 30, corner[1] + 5, { steps: 3 });
  await page.mouse.up();
  await expect(page).toHaveURL(/^(?!.*edits).*zoom=/);
  await page.mouse.click(...corner);
  await expect(page).toHaveURL(/edits=/);
});

for (const [part, act] of [
  ["worker-*.js", (page) => page.reload()],
  ["*.wasm", (page) => page.reload()],
  ["dialog-*.js", (page) => button(page, "Export").click()],
]) {
  test(`without ${part}, the page says so, and its reload keeps the work`, async ({
    page,
    open,
    context,
  }) => {
    await open("model=knn");
    await openTable(page);
    const scores = await scoresOf(page, "Borderline");
    await expect.poll(async () => (await vaultOf(page)).length).toBe(1);
    await context.route(`**/assets/${part}`, (route) =>
      route.fulfill({ status: 404, body: "Gone" }),
    );
    await act(page);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await idle(page);
    expect(await page.locator("main").innerText()).not.toMatch(/undefined|any setting/);
    await context.unrouteAll();
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect(page.locator(".table-controls")).toContainText("ward.csv");
    expect(await scoresOf(page, "Borderline")).toEqual(scores);
  });
}

for (const link of ["page=compare&tab=leakage", "show=roc", "show=gallery"]) {
  test(`long work can be stopped at ${link}`, async ({ page, server }) => {
    await page.goto(`${server.site}#points=200000&noiseFeatures=30&model=knn&${link}`);
    await press(page, "Stop");
    await expect(page.locator("main")).toContainText("Stopped before it was done");
    await button(page, "Start again").click();
    await expect(button(page, "Stop")).toBeVisible();
  });
}

test("an old browser, and one that blocks scripts, are told what is needed", async ({
  page,
  server,
  browser,
}) => {
  await page.addInitScript("delete window.OffscreenCanvas");
  const blocked = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  for (const tab of [page, blocked]) {
    for (const name of ["", "skewlab.html"]) {
      await tab.goto(server.site + name);
      await expect(tab.getByText("Safari or iOS 16.4")).toBeVisible();
    }
  }
  await blocked.context().close();
});

test("menus need no popover", async ({ page, open }) => {
  await page.addInitScript(
    "for (const name of ['popover', 'showPopover', 'hidePopover']) delete HTMLElement.prototype[name]",
  );
  await open();
  const example = button(page, /^Card fraud/);
  await press(page, "Examples");
  await page.mouse.click(5, 700);
  await expect(example).toBeHidden();
  await press(page, "Examples");
  await example.click();
  await expect(example).toBeHidden();
  await expect(page).toHaveURL(/prevalence=0.002/);
});
