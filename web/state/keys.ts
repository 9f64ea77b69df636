// One key of the view, which reads like a signal. formats/view.ts lists them.

import { computed } from "@preact/signals";
import type { ViewKeyName } from "../../formats/view";
import { isLook } from "../../formats/view";
import { look, setKeys, view } from "./document";

export interface ViewKey {
  /** Empty at its default. */
  readonly value: string;
  set(text: string, gesture?: string): void;
}

export function viewKey(name: ViewKeyName): ViewKey {
  const text = computed(() => (isLook(name) ? look : view).value[name] ?? "");
  return {
    get value(): string {
      return text.value;
    },
    set: (next, gesture) => setKeys({ [name]: next }, gesture),
  };
}

export interface ListKey {
  readonly items: string[];
  has(item: string): boolean;
  set(text: string): void;
  toggle(item: string): void;
}

/** One that holds words with commas between them. */
export function listKey(name: ViewKeyName): ListKey {
  const key = viewKey(name);
  const items = computed(() => (key.value ? key.value.split(",") : []));
  return {
    get items(): string[] {
      return items.value;
    },
    set: key.set,
    has: (item) => items.value.includes(item),
    toggle(item) {
      const others = items.value.filter((each) => each !== item);
      key.set((others.length < items.value.length ? others : [...others, item]).join());
    },
  };
}

export const title = viewKey("title");
export const present = viewKey("present");
/** Views by id and controls by link key, which make a figure. */
export const parts = listKey("show");
export const guides = listKey("guides");
