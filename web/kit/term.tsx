import type { ComponentChildren } from "preact";

/** A word of the interface that opens its entry in the glossary, which listens for `data-term`. */
export function Term({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <button type="button" class="term" data-term={id}>
      {children}
    </button>
  );
}
