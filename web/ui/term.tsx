import type { ComponentChildren } from "preact";
import { viewKey } from "../scene/view-keys";
import { hasText, t } from "../text/text";

/** The glossary is open at this term. */
export const term = viewKey("term", (id) => hasText(`term.${id}`));

/** A word of the interface that opens its entry in the glossary. */
export function Term({ id, children }: { id: string; children?: ComponentChildren }) {
  return (
    <button type="button" class="term" onClick={() => term.set(id)}>
      {children ?? t(`term.${id}`)}
    </button>
  );
}
