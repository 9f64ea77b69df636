// Runs clang-tidy in parallel, on the files that have not passed before as they are now.
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";
import { promisify } from "node:util";
import { cache, setUpLinter } from "./setup.mjs";
import { digest, readText, TaskError } from "./shell.mjs";

/** @typedef {import("./compile-commands.mjs").Unit} Unit */

const execute = promisify(execFile);
const PASSES = join(cache, "tidy-passes");

/** @type {Map<string, string>} */
const digests = new Map();

/**
 * @param {string} file
 * @returns {string}
 */
function digestOf(file) {
  const version = `${file} ${statSync(file).ctimeMs}`;
  const result = digests.get(version) ?? digest(readText(file));
  digests.set(version, result);
  return result;
}

/**
 * Every .clang-tidy from a file's folder up to the project's.
 * @param {string} file
 * @returns {string[]}
 */
function settingsOf(file) {
  const folder = dirname(file);
  const above = folder === process.cwd() ? [] : settingsOf(folder);
  return [join(folder, ".clang-tidy"), ...above].filter(existsSync);
}

/**
 * The file that records a pass, named by all that decides it. The clone's folder does not.
 * @param {Unit} unit
 * @param {string} version clang-tidy's
 * @returns {string}
 */
function passOf({ file, flags, inputs }, version) {
  const files = ["scripts/tidy.mjs", ...settingsOf(file), ...inputs];
  const parts = [version, file, ...flags, ...files.map((each) => `${each} ${digestOf(each)}`)];
  return join(PASSES, digest(parts.join("\n").replaceAll(`${process.cwd()}/`, "")));
}

/** @type {Map<string, Promise<unknown>>} */
const precompiled = new Map();

/**
 * clang-tidy reads only the precompiled headers of its own version, so not the build's.
 * @param {Unit} unit
 * @param {string | undefined} clang
 * @returns {Promise<string[]>} the flags that include the unit's prelude
 */
async function preludeFlags({ prelude, flags }, clang) {
  if (!prelude) return [];
  if (!clang) return ["-Xclang", "-include", "-Xclang", prelude];
  const output = join(dirname(prelude), `tidy-${digest(flags.join())}.pch`);
  if (!precompiled.has(output)) {
    const args = [...flags, "-fpch-instantiate-templates", "-xc++-header", prelude, "-o", output];
    precompiled.set(output, execute(clang, ["--driver-mode=g++", ...args]));
  }
  await precompiled.get(output);
  return ["-include-pch", output];
}

/** @param {Unit[]} units */
export async function tidy(units) {
  const { clangTidy, clang } = setUpLinter();
  const about = execFileSync(clangTidy, ["--version"], { encoding: "utf8" });
  const version = about.replace(/Host CPU.*/, "");
  const queue = units
    .map((unit) => ({ unit, pass: passOf(unit, version) }))
    .filter(({ pass }) => !existsSync(pass));
  console.log(`${queue.length} of ${units.length} files to check; the rest have passed before.`);
  mkdirSync(PASSES, { recursive: true });

  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let job = queue.pop(); job; job = queue.pop()) {
      const { unit, pass } = job;
      try {
        const flags = [...unit.flags, ...(await preludeFlags(unit, clang))];
        await execute(clangTidy, ["-quiet", unit.file, "--", ...flags]);
        // A file may have been saved meanwhile.
        if (passOf(unit, version) === pass) writeFileSync(pass, "");
      } catch (error) {
        const { stdout, stderr, message } = /** @type {Record<string, string>} */ (error);
        console.error(stdout || stderr || message);
        failed.push(relative(".", unit.file));
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new TaskError(`Failed: clang-tidy ${failed.join(" ")}`);
}
