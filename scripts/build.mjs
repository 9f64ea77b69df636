import { existsSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { setUpCcache } from "./ccache.mjs";
import { requireNativeCompiler } from "./setup.mjs";
import { announce, digest, run } from "./shell.mjs";

/**
 * Configures a CMake build folder, afresh whenever the toolchain or the command has changed.
 * @param {string} folder
 * @param {[string, ...string[]]} command
 */
function configure(folder, command) {
  const { CMAKE_PREFIX_PATH, CXX } = process.env;
  const options = ["-G", "Ninja", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", ...setUpCcache()];
  const identity = digest([process.cwd(), CMAKE_PREFIX_PATH, CXX, ...command, ...options].join());
  const marker = `${folder}/.configured-${identity}`;
  if (existsSync(marker)) return;
  rmSync(folder, { recursive: true, force: true });
  run(...command, "-S", ".", "-B", folder, ...options);
  writeFileSync(marker, "");
}

/**
 * @param {string} folder
 * @param {string} target
 */
function compile(folder, target) {
  const jobs = `${availableParallelism()}`;
  run("cmake", "--build", folder, "--target", target, "--parallel", jobs, "--", "-k0");
}

export function buildNative() {
  requireNativeCompiler();
  configure("build/native", ["cmake", "-DCMAKE_BUILD_TYPE=None", "-DSKEWLAB_SANITIZE=ON"]);
  compile("build/native", "core_tests");
}

/** @param {string} target */
export function buildWasm(target) {
  // Eigen and doctest are headers only, so the host's copies serve WebAssembly too.
  configure("build/wasm", ["emcmake", "cmake", "-DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=BOTH"]);
  compile("build/wasm", target);
}

export function buildLibrary() {
  announce("Compiling the core to WebAssembly (a few minutes the first time)");
  buildWasm("engine");
  run("vite", "build", "--config=wasm/vite.config.ts", "--logLevel=warn");
  run("tsc", "--project", "wasm");
  run("vite", "build", "--config=bin/run/vite.config.ts", "--logLevel=warn");
}

export function buildSite() {
  announce("Building the page");
  run("vite", "build", "--logLevel=warn");
  run("vite", "build", "--logLevel=warn", "--mode=single");
  run("vite", "build", "--logLevel=warn", "--config=web/app/element/vite.config.ts");
}
