import { join, resolve } from "node:path";
import { cache } from "./setup.mjs";
import { digest, findProgram } from "./shell.mjs";

/**
 * Sets ccache up so that clones share their objects.
 * @returns {string[]} the CMake options that use it, or none if it is not on PATH
 */
export function setUpCcache() {
  if (!findProgram("ccache")) return [];
  Object.assign(process.env, {
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_BASEDIR: process.cwd(),
    CCACHE_NOHASHDIR: "1",
    // A miss then costs no extra run of the preprocessor.
    CCACHE_DEPEND: "1",
    // These two are for the precompiled headers: see cached-compile.sh.
    CCACHE_PCH_EXTSUM: "1",
    CCACHE_SLOPPINESS: "pch_defines,time_macros",
    // em++ adds these flags where ccache cannot see them.
    CCACHE_NAMESPACE: digest(process.env.EMCC_CFLAGS ?? ""),
  });
  return [`-DCMAKE_CXX_COMPILER_LAUNCHER=${resolve("scripts/cached-compile.sh")}`];
}
