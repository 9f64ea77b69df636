// The dialog's snippets, built by the real programs and then driven in the browser.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../browser/server.mjs";
import { expect, expectLiveFigure, snippetFor, test } from "../browser/support.js";
import { folderWith, run, start } from "./programs.js";

const single = readFileSync(join(ROOT, "dist/skewlab.html"));

test.beforeEach(({ open }) => open());

for (const option of ["resources: [skewlab.html]", "embed-resources: true"]) {
  test(`Quarto, with ${option}`, async ({ page, server }) => {
    const snippet = await snippetFor(page, "quarto");
    const folder = folderWith({
      "skewlab.html": single,
      "_quarto.yml": "project:\n  output-dir: out\n",
      "notes.qmd": `---\ntitle: Notes\n${option}\n---\n\n${snippet}\n`,
    });
    // Its package finds its parts by variables that activating the environment sets.
    const activate = `CONDA_PREFIX=$SKEWLAB_PROGRAMS; for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$script"; done`;
    run(folder, "bash", "-c", `${activate}; quarto render notes.qmd`);
    if (option.startsWith("embed")) rmSync(join(folder, "out/skewlab.html"), { force: true });
    server.folders.set("quarto", join(folder, "out"));
    await page.goto(`${server.origin}/quarto/notes.html`);
    await expectLiveFigure(page.frameLocator("iframe"));
    await expect(page.frameLocator("iframe").locator(".header")).toHaveCount(0);
  });
}

test("MkDocs", async ({ page, server }) => {
  const snippet = await snippetFor(page, "mkdocs");
  const folder = folderWith({
    "mkdocs.yml": "site_name: Course\ntheme:\n  name: mkdocs\n  highlightjs: false\n",
    "docs/skewlab.html": single,
    "docs/notes.md": `# Notes\n\n${snippet}\n`,
  });
  run(folder, "mkdocs", "build");
  server.folders.set("mkdocs", join(folder, "site"));
  await page.goto(`${server.origin}/mkdocs/notes/`);
  await expectLiveFigure(page.frameLocator("iframe"));
});

test("JupyterLab", async ({ page }) => {
  const source = await snippetFor(page, "jupyter");
  const cells = [
    { id: "a", cell_type: "code", metadata: {}, execution_count: null, outputs: [], source },
  ];
  const metadata = { kernelspec: { name: "python3", display_name: "Python 3" } };
  const folder = folderWith({
    "skewlab.html": single,
    "notes.ipynb": JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }),
  });
  const flags = [
    "--allow-root",
    "--no-browser",
    "--ip=127.0.0.1",
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
  ];
  const noUpdates = "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate";
  const { match, stop } = await start(
    folder,
    /(http:\/\/127\.0\.0\.1:\d+\/lab)(\?token=\w+)\s/,
    "jupyter",
    "lab",
    ...flags,
    noUpdates,
  );
  try {
    await page.goto(`${match[1]}/tree/notes.ipynb${match[2]}&reset`);
    await page.getByText("| Idle").waitFor({ timeout: 90_000 });
    await page.locator(".jp-Cell .cm-content").first().press("Control+Enter");
    await page.locator(".jp-OutputArea iframe").scrollIntoViewIfNeeded();
    await expectLiveFigure(page.frameLocator(".jp-OutputArea iframe"));
    await page.close();
  } finally {
    stop();
  }
});
