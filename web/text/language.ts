// The language in use, and its messages.
import { signal } from "@preact/signals";

export type Messages = Record<string, string>;

const english: Messages = Object.assign(
  {},
  ...Object.values(import.meta.glob<Messages>("./en/*.json", { eager: true, import: "default" })),
);

export const language = signal({ locale: "en", messages: english });
