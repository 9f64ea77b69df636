import type { ComponentChildren } from "preact";

/** Holds a table that may be too wide. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scrolls" tabindex={0} aria-label={label}>
      {children}
    </section>
  );
}
