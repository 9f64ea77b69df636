// Drives any browser through W3C WebDriver, with Playwright only as the runner.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { By, Capabilities, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { ROOT } from "../browser/server.mjs";
import { test as base, expect } from "../browser/support.js";
import { folderWith } from "./programs.js";

/** Runs before the page's own script, since classic WebDriver reports no errors and no downloads. */
function watch() {
  window.faults = [];
  window.downloads = [];
  const report = (fault) => top.faults.push(String(fault));
  addEventListener("error", (event) => report(event.message ?? event.target.outerHTML), true);
  addEventListener("unhandledrejection", ({ reason }) => report(reason?.message ?? reason));
  addEventListener("securitypolicyviolation", (event) =>
    report(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );

  // A download would open a dialog of the system, so the file is kept here instead.
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) downloads.push(blobs.get(this.href));
    else HTMLElement.prototype.click.call(this);
  };
}

const WATCH = `(${watch})()`;
const builtWith = (script, name) =>
  readFileSync(join(ROOT, "dist", name), "utf8").replace("<title>", () => `${script}<title>`);

/** Each gives the address of a build of the page, with `watch` in it. */
export const editions = {
  "the site"(server) {
    server.pages.set("watch.js", WATCH);
    server.pages.set("index.html", builtWith('<script src="watch.js"></script>', "index.html"));
    return server.site;
  },
  "the single file"() {
    const name = "skewlab.html";
    const folder = folderWith({ [name]: builtWith(`<script>${WATCH}</script>`, name) });
    return pathToFileURL(join(folder, name)).href;
  },
};

/** Retries until the action goes through. */
const eventually = (action) => expect(action).toPass({ timeout: 20_000, intervals: [100] });

class Tab {
  #faults = [];

  constructor(driver) {
    this.driver = driver;
  }

  /** Runs a function in the page, and awaits its result. */
  evaluate(script, ...args) {
    return this.driver.executeScript(script, ...args);
  }

  /** Those of every document so far. */
  async faults() {
    await this.driver.switchTo().defaultContent();
    this.#faults.push(...(await this.evaluate(() => window.faults?.splice(0) ?? [])));
    return this.#faults;
  }

  async visit(address) {
    await this.faults();
    await this.driver.get("about:blank");
    await this.driver.get(address);
  }

  async open(address, link) {
    await this.visit(`${address}#${link}`);
    await this.idle();
    expect(await this.evaluate(() => "faults" in window), "the page is watched").toBe(true);
  }

  async reload() {
    await this.faults();
    await this.driver.navigate().refresh();
    await this.idle();
  }

  idle() {
    const isIdle = () =>
      Boolean(document.querySelector('main[aria-busy="false"]')) &&
      !document.querySelector('[aria-busy="true"]');
    return eventually(async () => expect(await this.evaluate(isIdle), "idle").toBe(true));
  }

  async find(selector) {
    let found: unknown;
    await eventually(async () => {
      found = await this.driver.findElement(By.css(selector));
    });
    return found;
  }

  /** Clicks the button in view that has this name. */
  async press(name) {
    const named = (name) =>
      [...document.querySelectorAll("button")].find(
        (each) =>
          (each.getAttribute("aria-label") ?? each.textContent.trim()) === name &&
          !each.disabled &&
          each.getClientRects().length > 0,
      );
    await eventually(async () => {
      const button = await this.evaluate(named, name);
      expect(button, `a button named ${name}`).toBeTruthy();
      await button.click();
    });
    await this.idle();
  }

  async click(selector) {
    await eventually(() => this.driver.findElement(By.css(selector)).click());
    await this.idle();
  }

  /** Of the first match, or null if there is none. */
  read(selector, attribute) {
    return this.evaluate(
      (selector, attribute) => {
        const element = document.querySelector(selector);
        return element && (attribute ? element.getAttribute(attribute) : element.textContent);
      },
      selector,
      attribute ?? null,
    );
  }

  expect(selector, attribute) {
    return expect.poll(async () => (await this.read(selector, attribute)) ?? "", selector);
  }

  expectLink() {
    return expect.poll(() => this.evaluate(() => location.hash));
  }
}

/**
 * The runner for one browser. `launch` starts its driver, and gives `{ url, capabilities, stop }`.
 * Each test has a new profile, and fails on any error of the page.
 */
export const testIn = (launch) =>
  base.extend({
    tab: async ({ server, viewport }, use) => {
      // Everything but this machine goes to a proxy that refuses it, so the browser calls nobody.
      const { host, hostname } = new URL(server.origin);
      const proxy = { proxyType: "manual", httpProxy: host, sslProxy: host, noProxy: [hostname] };
      const { url, capabilities, stop } = await launch(server);
      try {
        // Selenium's Builder might fetch a driver, or follow the environment to another server.
        const driver = await WebDriver.createSession(
          new Executor(new HttpClient(url)),
          new Capabilities({ ...capabilities, proxy }),
        );
        try {
          await driver.manage().setTimeouts({ pageLoad: 30_000 });
          await driver.manage().window().setRect({ width: viewport.width, height: 900 });
          const tab = new Tab(driver);
          await use(tab);
          expect(await tab.faults()).toEqual([]);
        } finally {
          await driver.quit();
        }
      } finally {
        stop();
      }
    },
  });
