// Makes a figure fit its frame, and a talk its screen. The layout follows the width alone. A frame is asked
// for the height that comes of that, and where it is not given, the type shrinks until all fits. It never
// grows back within one view, so nothing can swing to and fro.

import { computed, effect, signal } from "@preact/signals";
import type { Feature } from "../../kit/feature";
import { isFramed, isStarted } from "../../kit/frame";
import { isLoading } from "../../kit/loading";
import { isFitting } from "../../kit/size";
import { language } from "../../kit/text/language";
import { view } from "../../state/document";
import { busy } from "../../state/engine/query";
import { present } from "../../state/keys";
import { standsAlone } from "../../state/opening";
import { lessonPlace } from "../../state/place";

const SHRINK = 0.97;
/** Of the running text, in pixels. Past this, scrolling is better. */
const SMALLEST_TYPE = 8;
/** For the charts to be drawn, and for a host to answer. */
const [QUIET, HOST_DELAY] = [40, 250];
/** Of the screen's height. */
const TALLEST = 0.82;

let scale = 1;
let asked = 0;
/** The frame's height, when it was last found to be fixed. */
let fixedAt: number | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const isWide = (): boolean => innerWidth >= 720;
const mustFit = (): boolean =>
  (standsAlone.value && isFramed()) || (isWide() && (standsAlone.value || present.value !== ""));
const figureHeight = (): number =>
  Math.ceil(document.querySelector("main.fitted")?.getBoundingClientRect().height ?? 0);

function overflows(): boolean {
  if (standsAlone.value) return figureHeight() > innerHeight;
  const panes = document.querySelectorAll(".playground > *, .compare > *");
  return (
    document.body.getBoundingClientRect().height > innerHeight + 0.5 ||
    [...panes].some(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1)
  );
}

function setScale(next: number): void {
  scale = next;
  document.documentElement.style.setProperty("--fit", String(scale));
}

/** Whether it has asked for another height. */
function askHost(): boolean {
  const height = Math.min(
    figureHeight(),
    isWide() ? Math.max(600, Math.round(TALLEST * screen.height)) : Infinity,
  );
  // The host's scroll bar can come and go with the height, and take a little width with it.
  if (height <= asked && height > 0.96 * asked) return false;
  asked = height;
  parent.postMessage({ type: "skewlab:height", height }, "*");
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
  return true;
}

function fit(): void {
  // The views that are still to come will change the height.
  if (busy.peek() || isLoading.peek()) return void fitAfter(QUIET);
  const root = document.documentElement;
  const mayAsk = isFramed() && standsAlone.value && scale === 1;
  if (mayAsk && askHost() && overflows() && fixedAt !== innerHeight)
    return void fitAfter(HOST_DELAY);
  const before = scale;
  const canShrink = (): boolean =>
    Number.parseFloat(getComputedStyle(document.body).fontSize) * SHRINK >= SMALLEST_TYPE;
  while (overflows() && canShrink()) setScale(scale * SHRINK);
  root.classList.toggle("fits", !overflows());
  timer = undefined;
  if (scale === before) isFitting.value = false;
  else {
    fixedAt = innerHeight;
    fitAfter(QUIET);
  }
}

function fitAfter(delay: number): void {
  clearTimeout(timer);
  timer = setTimeout(fit, delay);
}

const PLACE_KEYS = ["show", "page", "panel", "tab", "sheet"];
const place = computed(() => {
  const { id, step } = lessonPlace.value ?? {};
  return [id, step, language.value.id, ...PLACE_KEYS.map((key) => view.value[key])].join(" ");
});

function keepFitting(): void {
  const size = signal("");
  addEventListener("resize", () => {
    size.value = `${innerWidth} ${innerHeight}`;
  });
  effect(() => {
    void [size.value, place.value];
    if (!isStarted.value || !mustFit()) return;
    const notice = (): void => {
      if (timer === undefined) fitAfter(QUIET);
    };
    const [growth, changes] = [new ResizeObserver(notice), new MutationObserver(notice)];
    growth.observe(document.body);
    changes.observe(document.body, { childList: true, subtree: true });
    isFitting.value = true;
    fitAfter(QUIET);
    return () => {
      for (const observer of [growth, changes]) observer.disconnect();
      clearTimeout(timer);
      timer = undefined;
      isFitting.value = false;
      document.documentElement.classList.remove("fits");
      setScale(1);
    };
  });
}

export const fittingFeature: Feature = { start: keepFitting };
