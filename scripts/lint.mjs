import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildLibrary, configureNative } from "./build.mjs";
import { announce, run } from "./shell.mjs";

/** @returns {string[]} */
function cppFiles() {
  return ["core", "wasm", "tests"].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.[ch]pp$/.test(name))
      .map((name) => join(folder, name)),
  );
}

export function format() {
  run("clang-format", "-i", ...cppFiles());
  run("biome", "check", "--write");
}

/** @param {string[]} patterns limit clang-tidy, the slow one, to the files that match */
export function lint(patterns) {
  announce("clang-format and Biome");
  run("clang-format", "--dry-run", "--Werror", ...cppFiles());
  run("biome", "ci", "--error-on-warnings");
  buildLibrary();
  announce("tsc");
  run("tsc");
  run("tsc", "--project", "scripts");
  announce("clang-tidy");
  configureNative();
  const tidy = ["-quiet", `-j${availableParallelism()}`, ...patterns];
  run("run-clang-tidy", "-p=build/native", ...tidy);
  run("run-clang-tidy", "-p=build/wasm", "-source-filter=.*/wasm/bindings/.*", ...tidy);
}
