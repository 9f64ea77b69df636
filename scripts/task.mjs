// The entry point of every npm script: `node scripts/task.mjs <task> [arguments]`.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildLibrary, buildNative, buildSite, buildWasm } from "./build.mjs";
import { format, lint, style } from "./lint.mjs";
import {
  condaEnvironment,
  setUpBrowser,
  setUpPackages,
  setUpToolchain,
  setUpWebKit,
} from "./setup.mjs";
import { announce, run, TaskError } from "./shell.mjs";
import { takeTables } from "./tables.mjs";

function build() {
  buildLibrary();
  buildSite();
}

/** @returns {string} */
function peerPython() {
  return join(condaEnvironment("peers", "tests/reference/environment.yml"), "bin", "python");
}

/** @type {Record<string, (args: string[]) => void>} */
const suites = {
  native(args) {
    buildNative();
    run("build/native/tests/core/core_tests", ...args);
  },
  wasm(args) {
    buildWasm("core_tests");
    run("node", "build/wasm/tests/core/core_tests.cjs", ...args);
  },
  api(args) {
    buildLibrary();
    run("vitest", "run", ...args);
  },
  browser(args) {
    setUpBrowser();
    build();
    run("playwright", "test", "--config=tests/browser", ...args);
  },
};

/**
 * The checks that need other programs, each with the environment that holds them.
 * @type {Record<string, () => string>}
 */
const checks = {
  python: () => condaEnvironment("peers", "tests/reference/environment.yml"),
  hosts: () => condaEnvironment("hosts", "tests/checks/hosts.yml"),
  firefox: () => condaEnvironment("firefox", "tests/checks/firefox.yml"),
  webkit() {
    setUpWebKit();
    return "";
  },
  install: () => "",
};

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const tasks = {
  build,
  lint,
  style,
  format,
  start(args) {
    build();
    run("node", "bin/skewlab.mjs", ...args);
  },
  test([only, ...args]) {
    for (const name of only ? [only] : Object.keys(suites)) {
      announce(`Testing: ${name}`);
      pick(suites, name)(args);
    }
  },
  bench(args) {
    setUpBrowser();
    build();
    process.env.SKEWLAB_PYTHON = peerPython();
    run("node", "tests/bench/main.mjs", ...args);
  },
  check(args) {
    setUpBrowser();
    build();
    const [name = "", ...rest] = args;
    process.env.SKEWLAB_PROGRAMS = pick(checks, name)();
    run("playwright", "test", "--config=tests/checks", `${name}.spec`, ...rest);
  },
  layouts(args) {
    process.env.SKEWLAB_LAYOUTS = "all";
    suites.browser(["layout.spec", ...args]);
  },
  coverage(args) {
    buildLibrary();
    run("node", "tests/coverage/main.mjs", ...args);
  },
  tables: takeTables,
  reference() {
    run(peerPython(), "tests/reference/make.py");
  },
};

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {string} name
 * @returns {T}
 */
function pick(table, name) {
  const entry = table[name];
  if (!entry) throw new TaskError(`"${name}" is not one of ${Object.keys(table).join(", ")}.`);
  return entry;
}

try {
  if (Number.parseInt(process.versions.node, 10) < 20) {
    throw new TaskError(`Skewlab needs Node 20 or later, and this is ${process.version}.`);
  }
  const [name = "", ...args] = process.argv.slice(2);
  const task = pick(tasks, name);
  process.chdir(fileURLToPath(new URL("..", import.meta.url)));
  setUpToolchain();
  setUpPackages();
  await task(args);
} catch (error) {
  if (!(error instanceof TaskError)) throw error;
  console.error(`\n${error.message}`);
  process.exitCode = 1;
}
