// Large type, full screen, and a clicker's keys.
import "./presenter.css";
import { effect } from "@preact/signals";
import type { Feature } from "../../kit/feature";
import { MenuItem } from "../../kit/menu";
import { t } from "../../kit/text/text";
import { present } from "../../state/keys";
import { onClicker } from "./clicker";

function followPresenting(): void {
  effect(() => {
    document.documentElement.classList.toggle("presenting", present.value !== "");
    if (!present.value) return;
    addEventListener("keydown", onClicker, true);
    return () => removeEventListener("keydown", onClicker, true);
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
  <MenuItem icon="present" onClick={toggle}>
    {t(present.value ? "present.end" : "present")}
  </MenuItem>
);

export const presenterFeature: Feature = {
  slots: { menu: [PresentButton] },
  start: followPresenting,
};
