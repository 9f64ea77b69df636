import { signal } from "@preact/signals";

/** Whether the page is a guest in another. */
export const isFramed = window !== top;

/** A guest draws and computes nothing until it comes into view. */
export const isStarted = signal(!isFramed);

if (isFramed) {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      isStarted.value = true;
    },
    { root: null, rootMargin: "300px" },
  );
  observer.observe(document.documentElement);
}
