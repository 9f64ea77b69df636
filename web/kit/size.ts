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
  const observer = new ResizeObserver(report);
  observer.observe(element);
  report();
  return () => observer.disconnect();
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
