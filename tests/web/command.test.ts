import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportSite } from "../../bin/export.mjs";

function folderWith(index) {
  const folder = mkdtempSync(join(tmpdir(), "skewlab-export-"));
  writeFileSync(join(folder, "index.html"), index);
  return folder;
}

test("an export replaces its own files, and nobody else's", () => {
  const [first, second, course] = ["first", "second", "my course"].map(folderWith);
  mkdirSync(join(first, "assets"));
  writeFileSync(join(first, "assets/a.js"), "");
  expect(exportSite(first, course)).toEqual(["index.html"]);
  expect(readdirSync(course)).toEqual(["index.html"]);

  const index = join(course, "lab/index.html");
  for (const site of [first, second]) expect(exportSite(site, join(course, "lab"))).toEqual([]);
  expect(readFileSync(index, "utf8")).toBe("second");
  writeFileSync(index, "edited");
  expect(exportSite(first, join(course, "lab"))).toEqual(["index.html"]);
  expect(readFileSync(index, "utf8")).toBe("edited");
});
