#!/usr/bin/env node
import { createServer } from "node:http";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { exportSite } from "./export.mjs";

const USAGE = `Usage:
  skewlab [--port NUMBER]   Serve the playground on this machine
  skewlab export FOLDER     Write the site and skewlab.html into FOLDER
  skewlab run [FILE] [--link KEYS] [--class NAME] [--minority VALUE]
                            Print the page's results for a table or a link, as JSON`;
const USUAL_PORT = 4173;

const site = fileURLToPath(new URL("../dist", import.meta.url));

/** @param {string} [port] */
function serve(port) {
  const server = createServer(sirv(site, { dev: true }));
  server.on("listening", () => {
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Skewlab is at http://127.0.0.1:${address.port}/`);
  });
  server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code === "EADDRINUSE" && !port) server.listen(0, "127.0.0.1");
    else fail(error.message);
  });
  server.listen(Number(port ?? USUAL_PORT), "127.0.0.1");
}

/** @param {{ file?: string, link?: string, class?: string, minority?: string }} request */
async function printResults(request) {
  const [{ load }, { run }] = await Promise.all(
    ["index.js", "run/main.js"].map(
      (name) => import(new URL(`../lib/${name}`, import.meta.url).href),
    ),
  );
  try {
    console.log(await run(await load(), request));
  } catch (error) {
    fail(/** @type {Error} */ (error).message);
  }
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: { type: "string" },
      link: { type: "string" },
      class: { type: "string" },
      minority: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  const [command, folder] = positionals;
  if (values.help) {
    console.log(USAGE);
  } else if (command === "run" && positionals.length <= 2) {
    await printResults({ ...values, file: positionals[1] });
  } else if ((values.link ?? values.class ?? values.minority) !== undefined) {
    fail(USAGE);
  } else if (!command) {
    serve(values.port);
  } else if (command === "export" && positionals.length === 2) {
    const foreign = exportSite(site, folder);
    if (foreign.length === 0)
      console.log(`Wrote the site and skewlab.html into ${resolve(folder)}`);
    else
      fail(
        `Nothing was written. ${resolve(folder)} already has ${foreign.join(", ")}, which this command did not write, or which has changed since. Move that away, or name another folder.`,
      );
  } else {
    fail(USAGE);
  }
} catch (error) {
  fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
}
