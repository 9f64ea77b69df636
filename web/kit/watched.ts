import { effect, type ReadonlySignal, signal } from "@preact/signals";

/** Follows `read`, but only once it has been still for `delay` milliseconds. */
export function settled<T>(read: () => T, delay: number): ReadonlySignal<T | undefined> {
  let stop: (() => void) | undefined;
  const follow = (): void => {
    stop?.();
    stop = effect(() => {
      const value = read();
      const timer = setTimeout(() => {
        result.value = value;
      }, delay);
      return () => clearTimeout(timer);
    });
  };
  // Reading asks the engine's queries, so it must end when the last view goes.
  const result = signal<T | undefined>(undefined, {
    watched: () => queueMicrotask(follow),
    unwatched: () => queueMicrotask(() => stop?.()),
  });
  return result;
}
