// Signals that do work only while a view reads them.

import type { ReadonlySignal, Signal } from "@preact/signals";
import { effect, signal } from "@preact/signals";

/** `follow` keeps it up to date, and returns how to stop. */
export function whileWatched<T>(initial: T, follow: (result: Signal<T>) => () => void): Signal<T> {
  let stop: (() => void) | undefined;
  // Signals call this in the middle of an update, which is no time to start another.
  const turn = (isOn: boolean) => (): void =>
    queueMicrotask(() => {
      stop?.();
      stop = isOn ? follow(result) : undefined;
    });
  const result = signal(initial, { watched: turn(true), unwatched: turn(false) });
  return result;
}

/** Follows `read`, but only once it has been still for `delay` milliseconds. */
export const settled = <T>(read: () => T, delay: number): ReadonlySignal<T | undefined> =>
  whileWatched<T | undefined>(undefined, (result) =>
    effect(() => {
      const value = read();
      const timer = setTimeout(() => {
        result.value = value;
      }, delay);
      return () => clearTimeout(timer);
    }),
  );
