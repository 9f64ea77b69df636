// What this browser remembers of the course. A sandbox has no storage, and then it lasts for the visit.
import { signal } from "@preact/signals";

const KEY = "skewlab-course";

function stored(): string[] {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

/** The ids of solved lessons, and "seen" once the course has been opened. */
export const progress = signal(stored());

export function remember(item: string): void {
  if (progress.peek().includes(item)) return;
  progress.value = [...progress.peek(), item];
  try {
    localStorage.setItem(KEY, progress.peek().join(" "));
  } catch {
    // See above.
  }
}
