// The language in use, and its messages. Only the English of the first view comes with the page.
import { computed, signal } from "@preact/signals";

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

let wanted = "en";

export async function speak(id: string): Promise<void> {
  wanted = id;
  const messages = await translations[`./${id}.json`]?.();
  if (id === wanted) translated.value = messages ? { id, messages } : null;
}
