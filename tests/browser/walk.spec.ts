// Random actions through the real page. SKEWLAB_WALKS sets how many walks there are.
import { randomOf } from "../api/random-scenes.js";
import {
  button,
  expect,
  fromMenu,
  idle,
  more,
  openTable,
  press,
  runTournament,
  sceneFileOf,
  spotIn,
  test,
  upload,
  wardCsv,
} from "./support.js";

const WALKS = Number(process.env.SKEWLAB_WALKS ?? 2);
const START = "points=200&prevalence=0.15&entrants=smote&learners=logistic&repeats=2";
const PARTS =
  ".header-title, button.shape, .sentence, .scores, .matrix, .legend, .notes, .card, .caption:not(:empty), .pins, .heat, .sheet, .step-title";

/** What the page says, and where its controls stand. */
async function appearance(page) {
  await idle(page);
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement.blur());
  await idle(page);
  return page.evaluate(
    (parts) => [
      ...[...document.querySelectorAll(parts)].map((each) => each.textContent),
      ...[
        ...document.querySelectorAll('select[name="sampler"], select[name="model"], .sheet input'),
      ].map((each) => `${each.ariaLabel} ${each.value}`),
    ],
    PARTS,
  );
}

/** The scene file, less the keys that say only where the user is looking. */
async function workOf(page) {
  const { link, ...rest } = JSON.parse(await sceneFileOf(page));
  const keys = [...new URLSearchParams(link)].filter(
    ([key, text]) =>
      !/^(page|tab|sheet|panel|plot|hide|zoom|spot|point|at|paint)$/.test(key) &&
      `${key}=${text}` !== "pretest=same",
  );
  return { keys: Object.fromEntries(keys), ...rest };
}

function actionsOf(page, random) {
  const anyOf = async (selector) => random.pick(await page.locator(selector).all());
  const at =
    (place, ...steps) =>
    async () => {
      await press(page, place);
      for (const step of steps) await (typeof step === "string" ? press(page, step) : step());
    };
  const choose = (name, values) => () =>
    page.locator(`select[name="${name}"]`).selectOption(random.pick(values));
  const slide = async () =>
    (await anyOf(".slider [type=range]:not([name=points])"))?.press(
      random.pick(["ArrowLeft", "ArrowRight", "Home"]),
    );
  const click = (selector) => async () => (await anyOf(selector))?.click();
  const plotClick = async () =>
    page.mouse.click(
      ...(await spotIn(page.locator(".plot-area"), 0.2 + 0.6 * random.uniform(), 0.5)),
    );
  return {
    slide: at("Playground", slide),
    sampler: at(
      "Playground",
      choose("sampler", ["none", "smote", "tomek", "smote,enn", "random-under"]),
    ),
    model: at("Playground", choose("model", ["logistic", "knn", "tree"])),
    rule: at("Playground", choose("rule", ["manual", "f1", "cost"])),
    shape: at("Playground", click("button.shape"), click("dialog .shape")),
    look: at(
      "Playground",
      "Layers",
      click("dialog .checkbox"),
      () => page.keyboard.press("Escape"),
      "Zoom in",
      plotClick,
    ),
    player: at("Playground", "Step through", "Pause", "One step on"),
    paint: at("Playground", async () => {
      if ((await button(page, "Name the classes and axes").count()) === 0) await more(page, "Data");
      if ((await button(page, "Paint points").count()) === 0) return;
      await press(page, "Paint points");
      await press(page, "Add minority");
      await plotClick();
      await press(page, "Done");
    }),
    pin: at("Compare", "Side by side", click(".pins button.primary")),
    tournament: at("Compare", "Tournament", () => runTournament(page)),
    entry: at("Compare", "Tournament", click(".heat button")),
    worksheet: at("Worksheets", "Diagnostic test", slide, () =>
      page.getByLabel("Normal, row 2").fill(random.pick(["1,000", "3.5", "x"])),
    ),
    example: at(
      "Worksheets",
      "Naive Bayes worksheet",
      "Remove the last feature",
      async () => (await anyOf(".sheet select")).selectOption({ index: random.pick([0, 1, 2]) }),
      "Add a feature",
    ),
    lesson: at(
      "Lessons",
      () => page.getByRole("link", { name: /^ROC/ }).first().click(),
      () => idle(page),
      slide,
      "Just show me",
      "Next",
    ),
    table: () => openTable(page, "ward.csv", wardCsv(random.pick([0, 1]))),
    preset: at("Examples", () =>
      press(page, random.pick([/^Easy but rare/, /^ROC and PR disagree/])),
    ),
    reset: () => fromMenu(page, "Reset the scene"),
    undo: () => page.keyboard.press("Control+z"),
  };
}

for (let seed = 1; seed <= WALKS; seed++) {
  test(`walk ${seed}: the page equals a fresh load, and Undo and Redo reach both ends`, async ({
    page,
    open,
    browser,
  }) => {
    await open(START);
    const start = await workOf(page);
    const random = randomOf(seed);
    const actions = actionsOf(page, random);
    const names = Object.keys(actions)
      .map((name) => [random.uniform(), name])
      .toSorted()
      .map(([, name]) => name);
    const other = await (await browser.newContext()).newPage();
    for (const name of names) {
      await test.step(name, async () => {
        await actions[name]();
        const [shown, file] = [await appearance(page), await sceneFileOf(page)];
        const { link, lesson, table, tournament } = JSON.parse(file);
        await expect
          .poll(() => [link, START, lesson].includes(new URL(page.url()).hash.slice(1)))
          .toBe(true);
        await other.goto("about:blank");
        await other.goto(table || tournament ? page.url().split("#")[0] : page.url());
        if (table || tournament) {
          await upload(other, "scene.skewlab.json", file);
          await expect(other.getByRole("dialog")).toHaveCount(0);
        }
        expect(await appearance(other)).toEqual(shown);
        await expect(other.locator(".banner")).toHaveCount(0);
      });
    }
    await other.context().close();

    await press(page, "Playground");
    while (await page.getByRole("button", { name: "Redo", exact: true, disabled: false }).count())
      await button(page, "Redo").click();
    const end = [await workOf(page), await appearance(page)];
    while (await page.getByRole("button", { name: "Undo", exact: true, disabled: false }).count())
      await button(page, "Undo").click();
    expect(await workOf(page)).toEqual(start);
    while (await page.getByRole("button", { name: "Redo", exact: true, disabled: false }).count())
      await button(page, "Redo").click();
    expect([await workOf(page), await appearance(page)]).toEqual(end);
  });
}
