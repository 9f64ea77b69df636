// The page as a guest in another.

import { signal } from "@preact/signals";
import { whileLoading } from "./loading";

export const isFramed = (): boolean => window !== top;

/** The name of the frame in which the Share dialog previews an embed. */
export const PREVIEW_FRAME = "skewlab-preview";
export const isPreview = (): boolean => window.name === PREVIEW_FRAME;

/** A guest draws and computes nothing until it comes into view. */
export const isStarted = signal(false);

export function startInView(): void {
  isStarted.value = !isFramed();
  if (!isFramed()) return;
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      // Its views are yet to ask.
      void whileLoading(Promise.resolve());
      isStarted.value = true;
    },
    { root: null, rootMargin: "300px" },
  );
  observer.observe(document.documentElement);
}

/** In the words of reveal.js, on which Quarto's decks are built too. The host gets the keyboard back. */
export function turnHostSlide(direction: number): void {
  parent.postMessage(JSON.stringify({ method: direction > 0 ? "next" : "prev" }), "*");
  parent.focus();
}
