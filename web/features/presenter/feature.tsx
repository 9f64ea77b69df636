// Large type, full screen, and a clicker's keys.
import "./presenter.css";
import { effect } from "@preact/signals";
import type { Feature } from "../../kit/feature";
import { IconButton } from "../../kit/icon";
import { t } from "../../kit/text/text";
import { present } from "../../state/keys";
import { step } from "../../state/timeline";

const DIRECTIONS: Record<string, 1 | -1> = {
  PageDown: 1,
  ArrowRight: 1,
  PageUp: -1,
  ArrowLeft: -1,
};

function onKeyDown(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  const target = event.target as Element;
  const belongsToControl =
    event.key.startsWith("Arrow") && target.matches("input, select, textarea, [tabindex='0']");
  if (!direction || belongsToControl || target.closest("dialog") || event.altKey || event.metaKey)
    return;
  event.preventDefault();
  event.stopPropagation();
  // A lesson marks the button that each direction presses.
  const turner = document.querySelector<HTMLElement>(`[data-turns="${direction}"]`);
  if (turner) turner.click();
  else if (document.querySelector(".plot")) step(direction, true);
}

function followPresenting(): void {
  effect(() => {
    document.documentElement.classList.toggle("presenting", present.value !== "");
    if (!present.value) return;
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });
}

function toggle(): void {
  present.set(present.value ? "" : "1");
  // A frame may not be allowed to, and the large type serves without.
  const change = present.value
    ? document.documentElement.requestFullscreen?.()
    : document.exitFullscreen?.();
  change?.catch(() => {});
}

const PresentButton = () => (
  <IconButton
    icon="present"
    label={t("present")}
    aria-pressed={present.value !== ""}
    onClick={toggle}
  />
);

export const presenterFeature: Feature = {
  slots: { "header-tools": [PresentButton] },
  start: followPresenting,
};
