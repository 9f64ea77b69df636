import { computed } from "@preact/signals";
import { lookOf, type Scene } from "../../formats/scene";
import { pages } from "../kit/feature";
import { openScene, scene } from "./document";
import { viewKey } from "./keys";

const pageKey = viewKey("page", (text) => pages.some(({ id }) => id === text));
export const lesson = viewKey("lesson", (id) => /^[\w-]{1,40}$/.test(id));
export const lessonStep = viewKey("step", (text) => /^[1-9]\d?$/.test(text));
export const title = viewKey("title", (text) => text.length <= 200);

/** Empty for the playground. */
export const page = computed(() => (lesson.value ? "lessons" : pageKey.value));

let beforeLessons: Scene | undefined;

/** Lessons set scenes of their own, so leaving them brings back the reader's. */
export function goTo(id: string, keys: Record<string, string> = {}): void {
  const now = scene.peek();
  if (page.peek() !== "lessons") beforeLessons = now;
  const { page: _, ...view } = beforeLessons?.view ?? {};
  const kept = id === "lessons" ? {} : view;
  openScene({
    ...(beforeLessons ?? now),
    view: { ...kept, ...lookOf(now.view), ...(id && { page: id }), ...keys },
  });
}
