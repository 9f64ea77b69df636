// The lessons in the reader's language, with the figures of the English.

import english from "virtual:lessons/en";
import { computed } from "@preact/signals";
import type { Lesson } from "../../../formats/lessons/lesson";
import { whileLoading } from "../../kit/loading";
import { language } from "../../kit/text/language";
import { whileWatched } from "../../kit/watched";

const TRANSLATIONS: Record<string, () => Promise<{ default: Lesson[] }>> = {
  pt: () => import("virtual:lessons/pt"),
  zh: () => import("virtual:lessons/zh"),
  ko: () => import("virtual:lessons/ko"),
};

const id = computed(() => language.value.id);
const loaded = whileWatched<Record<string, Lesson[]>>({}, (result) =>
  id.subscribe(async (wanted) => {
    const module = wanted in TRANSLATIONS && (await whileLoading(TRANSLATIONS[wanted]()));
    if (module) result.value = { ...result.peek(), [wanted]: module.default };
  }),
);

/** A lesson that has no translation stays in English. */
export const lessons = computed(() =>
  english.map((original): Lesson & { isTranslated: boolean } => {
    const own = loaded.value[id.value]?.find((each) => each.id === original.id);
    const steps = original.steps.map((step, place) => ({
      ...(own?.steps[place] ?? step),
      figure: step.figure,
      answer: step.answer,
    }));
    return {
      ...(own ?? original),
      scene: original.scene,
      sources: original.sources,
      steps,
      isTranslated: own !== undefined,
    };
  }),
);
