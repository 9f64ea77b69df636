// What a framed page says to the page around it, and hears from it.

import type { Feature } from "../../kit/feature";
import { isFramed } from "../../kit/frame";
import { whileLoading } from "../../kit/loading";

function reportHeight(): void {
  let reported = 0;
  new ResizeObserver(() => {
    // Only a figure has a height of its own. The playground fills what it is given.
    const height = Math.ceil(
      document.querySelector("main.fitted")?.getBoundingClientRect().height ?? 0,
    );
    if (height === reported || height === 0) return;
    reported = height;
    parent.postMessage({ type: "skewlab:height", height }, "*");
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(document.body);
}

function greetHost(): void {
  if (!isFramed()) return;
  reportHeight();
  addEventListener("message", async ({ source, data, ports: [port] }) => {
    if (source === parent && data?.type === "skewlab:connect" && port)
      (await whileLoading(import("./connection")))?.connect(port, data.first);
  });
}

export const hostFeature: Feature = { start: greetHost };
