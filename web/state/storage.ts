// The browser's storage, which a sandbox or a strict setting denies. All then lasts for the visit.

import { isPreview } from "../kit/frame";
import { whileWatched } from "../kit/watched";

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

type Kind = "localStorage" | "sessionStorage";

export const readStored = (kind: Kind, key: string): string | undefined =>
  attempt(() => window[kind].getItem(key)) ?? undefined;

/** Whether it was stored. */
export const store = (kind: Kind, key: string, text: string): boolean =>
  attempt(() => window[kind].setItem(key, text) ?? true) ?? false;

export const readJson = <T>(text?: string): T | undefined => attempt(() => JSON.parse(text ?? ""));

export interface Remembered {
  /** Empty until it is set. */
  readonly value: string;
  /** It is given what is stored at this moment, so that no tab erases another's. */
  update(revise: (text: string) => string): void;
}

/** A text that this browser keeps, and that all its tabs share. The preview of an embed keeps nothing. */
export function remembered(key: string): Remembered {
  const changes = whileWatched(0, (count) => {
    const notice = (): number => count.value++;
    addEventListener("storage", notice);
    return () => removeEventListener("storage", notice);
  });
  let unstored: string | undefined;
  const read = (): string =>
    unstored ?? (isPreview() ? "" : (readStored("localStorage", key) ?? ""));
  return {
    get value(): string {
      void changes.value;
      return read();
    },
    update(revise) {
      const next = revise(read());
      if (next === read()) return;
      unstored = !isPreview() && store("localStorage", key, next) ? undefined : next;
      changes.value = changes.peek() + 1;
    },
  };
}
