// Keeps the address bar and the scene in step.
import { effect, signal } from "@preact/signals";
import { type OpenedLink, readLink, writeLink } from "./link";
import { isTable, type View } from "./scene";
import { forgetHistory, openScene, scene } from "./state";

/** Browsers limit how often a page may rewrite its address. */
const WRITE_DELAY = 150;

/** What the last link could not give, until the user dismisses it. */
export const linkTrouble = signal<Omit<OpenedLink, "scene"> | null>(null);

export function openLink(fragment: string): void {
  const { scene: opened, ignored, lacksTable } = readLink(fragment);
  // Going back a page must not throw away the table that is open.
  const keepsTable = lacksTable && isTable(scene.peek().data);
  openScene(keepsTable ? { ...opened, data: scene.peek().data } : opened);
  const trouble = { ignored, lacksTable: lacksTable && !keepsTable };
  linkTrouble.value = ignored.length > 0 || trouble.lacksTable ? trouble : null;
}

const placeOf = ({ page, lesson }: View): string => `${page} ${lesson}`;

export function followAddress(): void {
  let written = scene.peek();
  const read = (): void => {
    openLink(location.hash);
    written = scene.peek();
  };
  read();
  forgetHistory();
  addEventListener("hashchange", read);

  // A srcdoc frame has no address of its own to write.
  if (location.protocol === "about:") return;
  effect(() => {
    const current = scene.value;
    const timer = setTimeout(() => {
      if (current === written) return;
      // A frame shares its host's history, and must not add to it.
      const isNewPlace = placeOf(current.view) !== placeOf(written.view) && window === top;
      history[isNewPlace ? "pushState" : "replaceState"](null, "", `#${writeLink(current)}`);
      written = current;
    }, WRITE_DELAY);
    return () => clearTimeout(timer);
  });
}
