// Reads how a CMake build compiles each file, in terms that any Clang tool can follow.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { readText, TaskError } from "./shell.mjs";

/**
 * @typedef {object} Unit
 * @property {string} file
 * @property {string[]} flags
 * @property {string | undefined} prelude the header that the build precompiles for it
 * @property {string[]} inputs the file and all that it includes
 */

/** What belongs to the build's own compiler: its output, its precompiled header, and em++'s SSE. */
const UNPORTABLE = /^(-o|-c|-Xclang|-include|-include-pch|-msse.*|.*cmake_pch\.hxx.*)$/;
const BUILT_IN_HEADERS = /\/(clang|gcc\/[^/]+)\/[\d.]+\/include$/;

/**
 * @param {string} command
 * @returns {string[]}
 */
function words(command) {
  const quoted = command.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^\s"\\])+/g) ?? [];
  return quoted.map((word) => word.replace(/\\(.)|"/g, "$1"));
}

/**
 * The compiler's target and system headers. A tool keeps its own built-in headers, in their place.
 * @param {string} compiler
 * @returns {string[]}
 */
function implicitFlags(compiler) {
  const { stderr } = spawnSync(compiler, ["-E", "-v", "-xc++", "/dev/null"], {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  const target = /^Target: (.+)/m.exec(stderr)?.[1];
  const list = /<\.\.\.> search starts here:\n(.*)\nEnd of search list/s.exec(stderr)?.[1];
  if (!target || !list) throw new TaskError(`${compiler} did not say where its headers are.`);
  const folders = list.split("\n").map((line) => line.trim());
  const builtIn = folders.findIndex((folder) => BUILT_IN_HEADERS.test(folder));
  const headers = folders.flatMap((folder, i) =>
    i === builtIn ? [] : [i < builtIn ? "-isystem" : "-idirafter", folder],
  );
  return [`--target=${target}`, "-nostdlibinc", ...headers];
}

/**
 * The files that the compiler read for each object.
 * @param {string} folder
 * @returns {Map<string, string[]>}
 */
function dependencies(folder) {
  const log = execFileSync("ninja", ["-C", folder, "-t", "deps"], {
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return new Map(
    log.split("\n\n").map((entry) => {
      const [heading, ...files] = entry.split("\n");
      const object = resolve(folder, heading.replace(/: #deps.*/, ""));
      return [object, files.map((file) => resolve(folder, file.trim()))];
    }),
  );
}

/**
 * @param {string} folder a build in which these sources are up to date
 * @param {string} under the folder of the sources
 * @returns {Unit[]}
 */
export function unitsOf(folder, under) {
  /** @type {{ file: string, command: string }[]} */
  const commands = JSON.parse(readText(`${folder}/compile_commands.json`));
  const implicit = implicitFlags(words(commands[0].command)[0]);
  const inputsOf = dependencies(folder);
  return commands
    .filter(({ file }) => file.startsWith(resolve(under)) && file.endsWith(".cpp"))
    .map(({ file, command }) => {
      const [, ...all] = words(command);
      const object = all[all.indexOf("-o") + 1];
      const inputs = inputsOf.get(resolve(folder, object));
      if (!inputs) throw new TaskError(`${folder} has not compiled ${file}.`);
      const own = all.filter((word) => word !== file && word !== object && !UNPORTABLE.test(word));
      const prelude = all.find((word) => word.endsWith("cmake_pch.hxx"));
      return { file, flags: [...own, ...implicit], prelude, inputs };
    });
}
