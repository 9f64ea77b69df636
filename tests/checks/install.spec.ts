// Skewlab as a dependency of projects outside the checkout. The git URL holds what is committed.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../browser/server.mjs";
import { expect, idle, test } from "../browser/support.js";
import { folderWith, run, start } from "./programs.js";

const PROGRAM = `import { type Dataset, load } from "skewlab";
const lab = await load();
const train: Dataset = lab.generate({ shape: "moons" });
// @ts-expect-error A dataset is no scene.
() => lab.run(train.x.length);
console.log("rows " + lab.resample(train, { method: "smote" }).data.y.length);`;

const SOURCES = {
  "npm pack"() {
    const folder = folderWith({});
    return join(
      folder,
      run(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).trim().split("\n").at(-1),
    );
  },
  "a git URL": () => `git+${pathToFileURL(ROOT)}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`from ${name}: the command, the types, Node and Vite`, async ({ page, server }) => {
    const folder = folderWith({
      "package.json": '{ "type": "module" }',
      "main.ts": PROGRAM,
      "index.html": '<!doctype html><script type="module" src="main.ts"></script>',
    });
    run(folder, "npm", "install", source());
    run(folder, "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "main.ts");
    expect(run(folder, "node", "main.js")).toContain("rows 1900");

    run(folder, "vite", "build", "--base=./");
    server.folders.set("vite", join(folder, "dist"));
    await Promise.all([
      page.waitForEvent("console", (message) => message.text() === "rows 1900"),
      page.goto(`${server.origin}/vite/`),
    ]);

    const printed = run(folder, "npx", "skewlab", "run", "--link", "data=credit");
    expect(JSON.parse(printed).table.rows).toBe(4454);

    run(folder, "npx", "skewlab", "export", "out");
    expect(
      ["index.html", "skewlab.html"].map((file) => existsSync(join(folder, "out", file))),
    ).toEqual([true, true]);
    const { match, stop } = await start(folder, /http:\S+\//, "npx", "skewlab");
    await page.goto(match[0]);
    await idle(page).finally(stop);
  });
}

const MAIN = `#include <iostream>
#include <skewlab/data/shapes.hpp>
#include <skewlab/samplers/resample.hpp>
int main() {
  using namespace skewlab;
  const std::vector chain{chooseSampler({{"method", "smote"}})};
  std::cout << resample(generate(chooseShape({}), Random(1)), chain, Random(2)).rows.rows();
}`;

function buildAndRun(finding, ...flags) {
  const lists = `cmake_minimum_required(VERSION 3.21)\nproject(user CXX)\n${finding}\nadd_executable(user main.cpp)\ntarget_link_libraries(user skewlab::core)\n`;
  const folder = folderWith({ "CMakeLists.txt": lists, "main.cpp": MAIN });
  run(folder, "cmake", "-S", ".", "-B", "build", "-G", "Ninja", ...flags);
  run(folder, "cmake", "--build", "build");
  return run(folder, join(folder, "build/user"));
}

test("CMake: find_package", () => {
  const folder = folderWith({});
  run(folder, "cmake", "-S", ROOT, "-B", "build", "-G", "Ninja", "-DSKEWLAB_TESTS=OFF");
  run(folder, "cmake", "--build", "build");
  run(folder, "cmake", "--install", "build", "--prefix", "installed");
  expect(
    buildAndRun("find_package(skewlab REQUIRED)", `-DCMAKE_PREFIX_PATH=${folder}/installed`),
  ).toBe("1900");
});

test("CMake: FetchContent", () => {
  expect(
    buildAndRun(
      `include(FetchContent)\nFetchContent_Declare(skewlab SOURCE_DIR "${ROOT}")\nFetchContent_MakeAvailable(skewlab)`,
    ),
  ).toBe("1900");
});
