// Checks that need other programs: npm run check -- python | hosts | firefox | webkit | install
import browser from "../browser/playwright.config.js";

export default { ...browser, reporter: "list", timeout: 900_000 };
