import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.mjs";

export { expect };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      server.stop();
    },
    { scope: "worker" },
  ],

  /** Fails the test on any error of the page, and on any request that leaves this machine. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    await page.route(
      /^https?:\/\/(?!127\.0\.0\.1)/,
      (route) => faults.push(route.request().url()) && route.abort(),
    );
    await use(page);
    expect(faults).toEqual([]);
  },

  open: ({ page, server }, use) =>
    use(async (link = "v=1") => {
      await page.goto("about:blank");
      await page.goto(`${server.site}#${link}`);
      await idle(page);
    }),
});

/** Of a page or a frame. */
export async function idle(page) {
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });

export async function press(page, name) {
  await button(page, name).click();
  await idle(page);
}

/** The numbers in a row of the table of scores. */
export async function scoresOf(page, name) {
  await idle(page);
  return (
    await page.locator(".scores tr", { hasText: name }).first().locator("td").allTextContents()
  ).map(Number);
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** A place within an element, as shares of its width and height. */
export async function spotIn(locator, across, down) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + across * width, y + down * height];
}

export async function upload(page, name, content) {
  await press(page, "Open data");
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

/** Through the dialog: a figure of these parts, as the snippet for a host. */
export async function snippetFor(page, host, parts = []) {
  await press(page, "Share or embed");
  await page.getByLabel("Show", { exact: true }).selectOption("true");
  for (const part of parts) await page.getByRole("checkbox", { name: part }).click();
  await page.getByLabel("Embed it in").selectOption(host);
  await idle(page.frameLocator(".embed-preview iframe"));
  return page.getByLabel("Snippet").inputValue();
}

/** Moves the figure's slider, and expects the figure to follow. */
export async function expectLiveFigure(frame) {
  await expect(frame.locator(".sentence")).toContainText("87%");
  await frame.getByLabel("Minority share").press("End");
  await expect(frame.locator('[data-chart="pr"]')).toContainText("chance = 50%");
}

/** Sixty rows of two features, of which a fifth are ill. Another `shift` makes another table. */
export const wardCsv = (shift = 0) =>
  [
    "weight,pulse,state",
    ...Array.from({ length: 60 }, (_, i) => {
      const isIll = i % 5 === 0;
      return [
        ((i * 37 + shift * i * i) % 53) + 12.5 * isIll,
        6000.25 + ((i * 17) % 29),
        isIll ? "sickly" : "well",
      ];
    }),
  ].join("\n");

export async function openTable(page, name = "ward.csv", content = wardCsv()) {
  await upload(page, name, content);
  await press(page, "Show the plots");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await idle(page);
}

export async function runTournament(page) {
  await press(page, "Run the tournament");
  // The verdict of an earlier run stands for a moment, so the run's own end comes first.
  await button(page, "Run the tournament").waitFor();
  await idle(page);
  await expect(page.locator(".tournament .sentence")).toContainText(/No winner|wins|No entry/);
  await idle(page);
  return page.locator(".heat").innerText();
}

export async function sceneFileOf(page) {
  await press(page, "Export");
  const file = await download(page, "Save the scene file");
  await button(page.getByRole("dialog"), "Close").click();
  await idle(page);
  return file;
}

/** A page of the course site, around an embed. */
export async function host(page, server, body) {
  const name = `${test.info().testId}.html`;
  server.pages.set(name, `<!doctype html><title>Host</title>${body}`);
  await page.goto(server.site + name);
}

/** Opens the lesser controls of a step. */
export const more = (page, step) =>
  button(page.getByRole("region", { name: step, exact: true }), "More").click();

export async function fromMenu(page, name) {
  await press(page, "Menu");
  await press(page, name);
}

export async function toggleLayers(page, ...names) {
  await press(page, "Layers");
  for (const name of names) await page.getByRole("checkbox", { name }).click();
  await page.keyboard.press("Escape");
  await idle(page);
}

export const expectKey = (page, text) =>
  expect(page.locator(".plot > .legend").first()).toContainText(text);
