// A document with its past and its future.
import { signal } from "@preact/signals";

const DEPTH = 200;

interface Versions<T> {
  past: T[];
  present: T;
  future: T[];
}

export class UndoHistory<T> {
  readonly #versions;
  #gesture?: { name: string; before: Versions<T> };

  constructor(present: T) {
    this.#versions = signal<Versions<T>>({ past: [], present, future: [] });
  }

  get present(): T {
    return this.#versions.value.present;
  }

  /** Every version that Undo and Redo can reach, the oldest first. */
  get all(): T[] {
    const { past, present, future } = this.#versions.value;
    return [...past, present, ...future];
  }

  get canUndo(): boolean {
    return this.#versions.value.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#versions.value.future.length > 0;
  }

  /** A step of Undo. Those that name the same gesture, such as one drag, make one step together. */
  commit(next: T, gesture?: string): void {
    const before = this.#versions.peek();
    const goesOn = gesture !== undefined && gesture === this.#gesture?.name;
    if (!goesOn) this.#gesture = gesture === undefined ? undefined : { name: gesture, before };
    const past = goesOn ? before.past : [...before.past.slice(1 - DEPTH), before.present];
    this.#versions.value = { past, present: next, future: [] };
  }

  /** A change that is no step. */
  amend(next: T): void {
    this.#versions.value = { ...this.#versions.peek(), present: next };
  }

  /** Amends every version. */
  rewrite(revise: (version: T) => T): void {
    const { past, present, future } = this.#versions.peek();
    this.#versions.value = {
      past: past.map(revise),
      present: revise(present),
      future: future.map(revise),
    };
  }

  /** Begins again, with nothing to undo. */
  restart(present: T): void {
    this.endGesture();
    this.#versions.value = { past: [], present, future: [] };
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  /** As if the gesture had never begun. */
  abandonGesture(): void {
    if (this.#gesture) this.#versions.value = this.#gesture.before;
    this.endGesture();
  }

  undo(): void {
    this.#goTo(this.#versions.peek().past.length - 1);
  }

  redo(): void {
    this.#goTo(this.#versions.peek().past.length + 1);
  }

  #goTo(place: number): void {
    const { all } = this;
    if (!(place in all)) return;
    this.endGesture();
    this.#versions.value = {
      past: all.slice(0, place),
      present: all[place],
      future: all.slice(place + 1),
    };
  }
}
