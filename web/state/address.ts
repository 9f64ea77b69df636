// Keeps the address bar and the scene in step.
import { effect, signal } from "@preact/signals";
import { type OpenedLink, readLink, writeLink } from "../../formats/link";
import { isTable, lookOf, type Scene, type View } from "../../formats/scene";
import { isFramed } from "../kit/frame";
import { savedLink } from "../kit/own-source";
import { forgetHistory, openScene, scene } from "./document";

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

/** A lesson's step brings its own scene, so its link need only name it. */
export function writeAddress(current: Scene): string {
  const { lesson, step, title } = current.view;
  if (!lesson) return writeLink(current);
  return String(
    new URLSearchParams({
      lesson,
      ...(step && { step }),
      ...(title && { title }),
      ...lookOf(current.view),
    }),
  );
}

const placeOf = ({ page, lesson, step }: View): string => `${page} ${lesson} ${step}`;

export function followAddress(): void {
  let written = scene.peek();
  const read = (): void => {
    openLink(location.hash || savedLink);
    written = scene.peek();
  };
  read();
  forgetHistory();
  addEventListener("hashchange", read);

  // A frame shares its host's history, and leaves it alone.
  if (isFramed) return;
  effect(() => {
    const current = scene.value;
    const timer = setTimeout(() => {
      if (current === written) return;
      const isNewPlace = placeOf(current.view) !== placeOf(written.view);
      history[isNewPlace ? "pushState" : "replaceState"](null, "", `#${writeAddress(current)}`);
      written = current;
    }, WRITE_DELAY);
    return () => clearTimeout(timer);
  });
}
