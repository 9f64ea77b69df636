// The main flows in Firefox, through geckodriver.
import { join } from "node:path";
import { checkFlows } from "./flows.js";
import { start } from "./programs.js";

checkFlows(async () => {
  const { match, stop } = await start(
    ".",
    /Listening on (\S+)\s/,
    "geckodriver",
    "--port=0",
    "--websocket-port=0",
  );
  const options = {
    // conda-forge's bin/firefox is only a script that starts this.
    binary: join(process.env.SKEWLAB_PROGRAMS, "bin/FirefoxApp/firefox"),
    args: ["--headless"],
    prefs: { "network.proxy.failover_direct": false, "network.proxy.allow_bypass": false },
  };
  return { url: `http://${match[1]}`, capabilities: { "moz:firefoxOptions": options }, stop };
});
