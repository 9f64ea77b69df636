// The keys of a link that change how a scene is shown, and none of its numbers.
import { computed } from "@preact/signals";
import { view } from "./document";

type Check = (text: string) => boolean;

const checks = new Map<string, Check>();

export const acceptsViewKey = (name: string, text: string): boolean =>
  checks.get(name)?.(text) ?? false;

export const oneOf =
  (...choices: string[]): Check =>
  (text) =>
    choices.includes(text);

export interface ViewKey {
  readonly value: string;
  set(text: string): void;
}

/** Declares a key, which reads like a signal. Its default is the empty text. */
export function viewKey(name: string, check: Check): ViewKey {
  checks.set(name, check);
  const text = computed(() => view.value[name] ?? "");
  return {
    get value(): string {
      return text.value;
    },
    set(next) {
      const { [name]: before = "", ...others } = view.peek();
      if (next !== before) view.value = next ? { ...others, [name]: next } : others;
    },
  };
}

export interface ListKey {
  readonly items: string[];
  has(item: string): boolean;
  set(text: string): void;
  toggle(item: string): void;
}

/** Declares a key that holds words with commas between them. */
export function listKey(name: string, checkItem: Check): ListKey {
  const key = viewKey(name, (text) => text.split(",").every(checkItem));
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
