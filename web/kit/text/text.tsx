// Messages by key. `{name}` and `{name:style}` take values (see formatNumber), `**bold**` stands
// out. A key with `.one` added serves when the value `count` is 1, and with `.touch` on a touch screen.
import type { ComponentChildren } from "preact";
import type { Note, Value } from "../../../wasm/index";
import { formatNumber } from "./format";
import { language } from "./language";

export type Values = Record<string, Value | undefined>;

export const hasText = (key: string): boolean => key in language.value.messages;

/** The first of these keys that has a message, else the last. */
export const firstKey = (...keys: string[]): string => keys.find(hasText) ?? keys[keys.length - 1];

function template(key: string, values: Values): string {
  if (hasText(`${key}.touch`) && matchMedia("(pointer: coarse)").matches)
    return template(`${key}.touch`, values);
  return language.value.messages[values.count === 1 ? firstKey(`${key}.one`, key) : key] ?? key;
}

function fill(text: string, values: Values): string {
  return text.replace(/\{(\w+)(?::(\w+))?\}/g, (_, name: string, style?: string) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value, style) : String(value);
  });
}

export function t(key: string, values: Values = {}): string {
  return fill(template(key, values).replaceAll("**", ""), values);
}

/** As `t`, with the bold parts. Values are filled in last, so a user's text stays text. */
export function rich(key: string, values: Values = {}): ComponentChildren {
  return template(key, values)
    .split("**")
    .map((part, place) =>
      place % 2 ? <b key={place}>{fill(part, values)}</b> : fill(part, values),
    );
}

/** A note or an error from the engine. */
export function noteText(note: Note): string {
  const key = `note.${note.code}`;
  return hasText(key) ? t(key, note) : note.message;
}

/** The name of a chain of samplers. */
export function chainName(samplers: Values[] = [], afterSmote = ""): string {
  const names = samplers.map(
    ({ method }) => t(`sampler.${method}`) + (method === "smote" ? afterSmote : ""),
  );
  return names.join(" + ") || t("sampler.none");
}

/** What to try after a message, in a place that has the controls for it. */
export const adviceOn = (key: string): string =>
  hasText(`${key}.advice`) ? t(`${key}.advice`) : "";
