// Installs what the tasks need. Each install writes its marker last, so an interrupted one is redone.
import { spawnSync } from "node:child_process";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import {
  announce,
  digest,
  findProgram,
  prependToPath,
  readText,
  run,
  TaskError,
} from "./shell.mjs";

/** The folder that all clones share. */
export const cache = resolve(
  process.env.SKEWLAB_CACHE ??
    join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "skewlab"),
);

/**
 * Installs the pinned packages of an environment file, once for all clones.
 * @param {string} name
 * @param {string} file
 * @returns {string} the environment's prefix
 */
export function condaEnvironment(name, file) {
  const packages = readText(file).match(/(?<=^ {2}- )\S+=\S+/gm) ?? [];
  const prefix = join(cache, `${name}-${digest(packages.join())}`);
  const marker = join(prefix, ".installed");
  if (existsSync(marker)) return prefix;

  // A shell that ran `conda init` has these as functions, with the program in a variable.
  const conda =
    findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!conda) {
    throw new TaskError(
      "Set-up needs micromamba, mamba or conda on PATH, and found none. Install one, or bring " +
        "your own Emscripten as docs/building.md describes.",
    );
  }
  announce(`Installing the ${name} into ${prefix} (once)`);
  rmSync(prefix, { recursive: true, force: true });
  run(conda, "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages);
  writeFileSync(marker, "");
  return prefix;
}

export function setUpToolchain() {
  if (process.env.SKEWLAB_TOOLCHAIN === "system") {
    const missing = ["emcmake", "cmake", "ninja"].filter((name) => !findProgram(name));
    if (missing.length > 0) {
      throw new TaskError(`SKEWLAB_TOOLCHAIN is "system", but PATH has no ${missing.join(", ")}.`);
    }
    return;
  }
  const prefix = condaEnvironment("toolchain", "environment.yml");
  prependToPath(join(prefix, "bin"));
  Object.assign(process.env, {
    EM_BINARYEN_ROOT: condaEnvironment("optimiser", "scripts/binaryen.yml"),
    EMCC_CFLAGS: "-Wno-version-check",
    CMAKE_PREFIX_PATH: prefix,
    CXX: process.platform === "darwin" ? "/usr/bin/clang++" : join(prefix, "bin", "clang++"),
  });
}

/** @returns {{ clangTidy: string, clang?: string }} clang-tidy, and a Clang known to match it */
export function setUpLinter() {
  if (process.env.SKEWLAB_TOOLCHAIN === "system") {
    const clangTidy = findProgram("clang-tidy");
    if (!clangTidy)
      throw new TaskError('SKEWLAB_TOOLCHAIN is "system", but PATH has no clang-tidy.');
    return { clangTidy };
  }
  const bin = join(condaEnvironment("linter", "scripts/clang-tidy.yml"), "bin");
  return { clangTidy: join(bin, "clang-tidy"), clang: join(bin, "clang-22") };
}

export function requireNativeCompiler() {
  if (process.platform === "darwin" && spawnSync("xcode-select", ["-p"]).status !== 0) {
    throw new TaskError("The native tests need Apple's command line tools: xcode-select --install");
  }
}

export function setUpPackages() {
  const marker = join("node_modules", `.installed-${digest(readText("package-lock.json"))}`);
  if (!existsSync(marker)) {
    announce("Installing the npm packages");
    run("npm", "ci", "--include=dev", "--ignore-scripts");
    writeFileSync(marker, "");
  }
  prependToPath(resolve("node_modules", ".bin"));
}

/**
 * Installs Debian's packages if this is root and has apt, and otherwise does nothing.
 * @param {string} name
 * @param {string[]} packages
 */
function tryApt(name, packages) {
  if (process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  announce(`Installing ${name}`);
  run("apt-get", "update");
  run("apt-get", "install", "-y", ...packages);
}

/** Leaves the browser's path in SKEWLAB_BROWSER, or leaves that unset for Playwright's own. */
export function setUpBrowser() {
  const chosen = process.env.SKEWLAB_BROWSER;
  if (chosen) {
    if (existsSync(chosen)) return;
    throw new TaskError(`SKEWLAB_BROWSER is ${chosen}, which does not exist.`);
  }
  const find = () =>
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome");
  if (!find()) tryApt("Chromium", ["chromium", "fonts-liberation"]);
  const found = find();
  if (found) process.env.SKEWLAB_BROWSER = found;
  else run("playwright", "install", "chromium");
}

export function setUpWebKit() {
  const packages = ["webkit2gtk-driver", "xvfb", "xauth", "fonts-liberation"];
  const missing = () =>
    ["WebKitWebDriver", "xvfb-run", "xauth"].filter((name) => !findProgram(name));
  if (missing().length > 0) tryApt("WebKit", packages);
  if (missing().length === 0) return;
  throw new TaskError(
    `The WebKit check needs Linux with WebKitGTK and Xvfb, and PATH has no ${missing().join(", ")}. ` +
      `On Debian: sudo apt-get install ${packages.join(" ")}`,
  );
}
