import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { buildLibrary, buildNative } from "./build.mjs";
import { unitsOf } from "./compile-commands.mjs";
import { announce, run, TaskError } from "./shell.mjs";
import { tidy } from "./tidy.mjs";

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

/** The linters that need no build. */
export function style() {
  announce("clang-format and Biome");
  run("clang-format", "--dry-run", "--Werror", ...cppFiles());
  run("biome", "ci", "--error-on-warnings");
}

/** @param {string[]} patterns limit clang-tidy, the slow one, to the files that match */
export async function lint(patterns) {
  style();
  buildLibrary();
  announce("tsc");
  run("tsc");
  run("tsc", "--project", "scripts");
  announce("clang-tidy");
  // The builds know which headers each file includes.
  buildNative();
  const units = [...unitsOf("build/native", "."), ...unitsOf("build/wasm", "wasm/bindings")];
  const wanted = new RegExp(patterns.join("|"));
  const chosen = units.filter(({ file }) => wanted.test(relative(".", file)));
  if (chosen.length === 0) throw new TaskError(`No C++ source matches ${patterns.join(" or ")}.`);
  await tidy(chosen);
}
