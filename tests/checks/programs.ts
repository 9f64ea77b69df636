import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

const prefix = process.env.SKEWLAB_PROGRAMS;
// A user's shell has none of the settings that `npm run` passes down.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: [prefix && join(prefix, "bin"), process.env.PATH].filter(Boolean).join(delimiter),
};

/** A new folder outside the checkout, with these files in it. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "skewlab-check-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });

/** Starts a program, and waits until it prints something that matches. */
export function start(cwd, pattern, command, ...args) {
  const child = spawn(command, args, { cwd, env, detached: true });
  let output = "";
  return new Promise((resolve, reject) => {
    const listen = (text) => {
      output += text;
      const match = pattern.exec(output);
      if (match) resolve({ match, stop: () => process.kill(-child.pid) });
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    child.on("error", reject).on("exit", () => reject(new Error(output)));
  });
}
