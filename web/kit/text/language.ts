// The language in use, and its messages. Only the English of the first view comes with the page.
import { computed, effect, signal } from "@preact/signals";
import { holdBusy } from "../../state/engine/query";
import { oneOf, viewKey } from "../../state/keys";

export type Messages = Record<string, string>;

/** By link value: the locale, and the language's own name. */
export const LANGUAGES: Record<string, [locale: string, name: string]> = {
  en: ["en", "English"],
  pt: ["pt-BR", "Português"],
  zh: ["zh-Hans", "中文"],
  ko: ["ko", "한국어"],
};

const first = import.meta.glob<Messages>("./en/*.json", { eager: true, import: "default" });
const translations = import.meta.glob<Messages>("./??.json", { import: "default" });

export const lang = viewKey("lang", oneOf(...Object.keys(LANGUAGES)));

const preferred = navigator.languages.map((tag) => tag.split("-")[0]).find((id) => id in LANGUAGES);
const wanted = computed(() => lang.value || preferred || "en");

const english = signal<Messages>(Object.assign({}, ...Object.values(first)));
const translated = signal<{ id: string; messages: Messages } | null>(null);

export const language = computed(() => {
  const { id, messages } = translated.value ?? { id: "en", messages: english.value };
  return { id, locale: LANGUAGES[id][0], messages };
});

let later: Promise<void> | undefined;

/** Fetches the English of the parts that open on demand. A translation always comes whole. */
export function loadLaterMessages(): Promise<void> {
  later ??= import("./later").then(({ messages }) => {
    english.value = { ...english.peek(), ...messages };
  });
  return later;
}

export function followLanguage(): void {
  effect(() => {
    const id = wanted.value;
    const use = (messages?: Messages): void => {
      if (id === wanted.peek()) translated.value = messages ? { id, messages } : null;
    };
    holdBusy(Promise.resolve(translations[`./${id}.json`]?.()).then(use, () => use()));
  });
  effect(() => {
    document.documentElement.lang = language.value.locale;
  });
}
