import { signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

/** Reports an element's size in layout pixels, now and whenever it changes, until told to stop. */
export function watchSize(element: HTMLElement, onSize: (size: Size) => void): () => void {
  const report = (): void => {
    typeScale.value = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
    onSize({ width: element.clientWidth, height: element.clientHeight });
  };
  // What is drawn in answer changes the element's height, which within one frame would count as a loop.
  let frame = 0;
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(report);
  });
  observer.observe(element);
  report();
  return () => {
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}

export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(
    () =>
      element.current ? watchSize(element.current, (size) => setWidth(size.width)) : undefined,
    [element],
  );
  return width;
}

/** How much larger than usual the type is. Charts and markers grow with it, and with their elements. */
export const typeScale = signal(1);

/** Whether the page is laid out for a phone, as the style sheets have it. */
export function useNarrow(): boolean {
  const [query] = useState(() => matchMedia("(max-width: 719px)"));
  const [isNarrow, setNarrow] = useState(query.matches);
  useLayoutEffect(() => {
    const update = (): void => setNarrow(query.matches);
    query.addEventListener("change", update);
    return () => query.removeEventListener("change", update);
  }, [query]);
  return isNarrow;
}

/** While the type is still being sized to a screen or a frame. */
export const isFitting = signal(false);
