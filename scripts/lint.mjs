import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildLibrary, buildNative } from "./build.mjs";
import { announce, readText, run } from "./shell.mjs";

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

/** clang-tidy cannot read em++'s commands, so it gets their headers and the target alone. */
function tidyBindings() {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readText("build/wasm/compile_commands.json"));
  const bindings = commands.filter(({ file }) => /wasm\/bindings\/\w+\.cpp$/.test(file));
  const flags = `${bindings[0].command} ${execFileSync("em++", ["--cflags"])}`;
  const headers = flags.match(/(?<= )(-I|-isystem |-D|-std=|--sysroot=|-iwithsysroot)\S+/g) ?? [];
  const files = bindings.map(({ file }) => file);
  const target = "--target=wasm32-unknown-emscripten";
  run(
    "clang-tidy",
    "-quiet",
    ...files,
    "--",
    target,
    ...headers.flatMap((flag) => flag.split(" ")),
  );
}

/** @param {string[]} patterns limit clang-tidy, the slow one, to the native files that match */
export function lint(patterns) {
  announce("clang-format and Biome");
  run("clang-format", "--dry-run", "--Werror", ...cppFiles());
  run("biome", "ci", "--error-on-warnings");
  buildLibrary();
  announce("tsc");
  run("tsc");
  run("tsc", "--project", "scripts");
  announce("clang-tidy");
  // It reads the build's precompiled headers.
  buildNative();
  run("run-clang-tidy", "-p=build/native", "-quiet", `-j${availableParallelism()}`, ...patterns);
  tidyBindings();
}
