// The tab's memory, and whether it stays flat while the scene keeps changing.
import { execFileSync } from "node:child_process";
import { ready } from "./moves.mjs";
import { figure } from "./timing.mjs";

/** Gives a function that reads the megabytes of the browser's largest tab, workers included. */
export async function memoryGauge(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  return () => {
    const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", tabs.join()])).match(/\d+/g);
    return (Math.max(...sizes) * 1024) / 1e6;
  };
}

/** Runs in the page. */
async function show(links) {
  const main = document.querySelector("main");
  const pause = () => new Promise((resolve) => setTimeout(resolve));
  for (const link of links) {
    location.replace(`#${link}`);
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    do await pause();
    while (main.getAttribute("aria-busy") === "true" && !link.includes("points=200000"));
  }
}

export async function benchPageMemory(browser, page, site, samplers) {
  await page.goto(site);
  await ready(page);
  const megabytes = await memoryGauge(browser);
  const linkOf = (change) => {
    // The next change cancels this one, which would take minutes.
    if (change % 100 === 50) return `seed=${change}&points=200000&noiseFeatures=30&model=knn`;
    if (change % 10 === 5) return `seed=${change}&shape=none`;
    return `seed=${change}&points=300&sampler=${samplers[change % samplers.length].id}`;
  };
  const sizes = [];
  for (let first = 0; first < 5000; first += 1000) {
    await page.evaluate(
      show,
      Array.from({ length: 1000 }, (_, place) => linkOf(first + place)),
    );
    await page.requestGC();
    sizes.push(figure(megabytes()));
  }
  console.log(
    `\nThe tab's memory after each 1,000 scene changes, with errors and cancels: ${sizes.join(", ")} MB`,
  );
}
