import type { ComponentChildren } from "preact";

/** Holds a table that may be too wide, and lets the keyboard scroll it. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="scrolls" tabindex={0} aria-label={label}>
      {children}
    </section>
  );
}
