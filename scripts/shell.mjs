import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";

/** A failure that the user can act on, shown without a stack trace. */
export class TaskError extends Error {}

/** @param {string} text */
export function announce(text) {
  console.log(`\n» ${text}`);
}

/**
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { stdio: "inherit" });
  if (error) throw new TaskError(`Could not start ${command}: ${error.message}`);
  if (status !== 0) throw new TaskError(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/**
 * @param {string} text
 * @returns {string}
 */
export function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/**
 * @param {string} path
 * @returns {string}
 */
export function readText(path) {
  return readFileSync(path, "utf8");
}
