// The reader's language and theme: the link's, else the one that they last chose, else the browser's.

import { computed, effect } from "@preact/signals";
import { whileLoading } from "../kit/loading";
import { LANGUAGES, language, speak } from "../kit/text/language";
import { applyTheme } from "../kit/theme";
import { look, setKeys } from "./document";
import { remembered } from "./storage";

const chosen = { lang: remembered("skewlab-language"), theme: remembered("skewlab-theme") };

export function chooseLook(key: keyof typeof chosen, id: string): void {
  setKeys({ [key]: id });
  chosen[key].update(() => id);
}

export function followLook(): void {
  const isKnown = (id?: string): boolean => id !== undefined && Object.hasOwn(LANGUAGES, id);
  const preferred = navigator.languages.map((tag) => tag.split("-")[0]);
  const wanted = computed(
    () => [look.value.lang, chosen.lang.value, ...preferred].find(isKnown) ?? "en",
  );
  wanted.subscribe((id) => void whileLoading(speak(id)));
  effect(() => {
    document.documentElement.lang = language.value.locale;
  });

  const system = matchMedia("(prefers-color-scheme: dark)");
  const theme = computed(() => look.value.theme ?? chosen.theme.value);
  const apply = (): void => applyTheme(theme.peek() ? theme.peek() === "dark" : system.matches);
  system.addEventListener("change", apply);
  theme.subscribe(apply);
}
