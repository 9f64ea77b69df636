// What a framed page says to the page around it, and hears from it.

import type { Feature } from "../../kit/feature";
import { isFramed, turnHostSlide } from "../../kit/frame";
import { whileLoading } from "../../kit/loading";
import { standsAlone } from "../../state/opening";

/** A clicker's keys turn the host's slides, and move no control that was touched. */
function leavePagingToHost(event: KeyboardEvent): void {
  const direction = { PageDown: 1, PageUp: -1 }[event.key];
  const target = event.target as Element;
  if (!direction || !standsAlone.value || target.closest("dialog")) return;
  if (target.matches("input, select")) event.preventDefault();
  turnHostSlide(direction);
}

function greetHost(): void {
  if (!isFramed()) return;
  addEventListener("keydown", leavePagingToHost);
  addEventListener("message", async ({ source, data, ports: [port] }) => {
    if (source === parent && data?.type === "skewlab:connect" && port)
      (await whileLoading(import("./connection")))?.connect(port, data.first);
  });
}

export const hostFeature: Feature = { start: greetHost };
