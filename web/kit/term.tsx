import type { ComponentChildren } from "preact";
import { viewKey } from "../state/keys";

/** The glossary is open at this term. */
export const term = viewKey("term", (id) => /^\w{1,30}$/.test(id));

/** A word of the interface that opens its entry in the glossary. */
export function Term({ id, children }: { id: string; children: ComponentChildren }) {
  return (
    <button type="button" class="term" onClick={() => term.set(id)}>
      {children}
    </button>
  );
}
