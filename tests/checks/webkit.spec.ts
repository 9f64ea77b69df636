// The main flows in WebKitGTK's MiniBrowser, through WebKitWebDriver on a display of its own.
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "../browser/support.js";
import { checkFlows } from "./flows.js";
import { start } from "./programs.js";

/** WebKitWebDriver does not tell which port it took, so it is given one. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

checkFlows(async () => {
  const port = await freePort();
  const { stop } = await start(
    ".",
    /display is up/,
    ...["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "sh", "-c"],
    `echo display is up; GDK_BACKEND=x11 exec WebKitWebDriver --port=${port}`,
  );
  const url = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${url}/status`)).toPass({ timeout: 20_000, intervals: [100] });
  } catch (error) {
    stop();
    throw error;
  }
  return { url, capabilities: {}, stop };
});
