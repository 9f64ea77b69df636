// The current scene, with undo.
import { batch, computed, signal } from "@preact/signals";
import {
  decision,
  type Experiment,
  opening,
  type Scene,
  type Settings,
  type View,
} from "../../formats/scene";
import { reshelved } from "../../formats/shelf";

const UNDO_DEPTH = 200;

const current = signal<Experiment>(opening);
const past = signal<Experiment[]>([]);
const future = signal<Experiment[]>([]);
let gestureInProgress: string | undefined;

export const view = signal<View>({});
export const experiment = computed(() => current.value);
export const scene = computed((): Scene => ({ ...current.value, view: view.value }));
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

function setCurrent(next: Experiment): void {
  const shelved = reshelved(view.peek(), current.peek(), next);
  if (JSON.stringify(shelved) !== JSON.stringify(view.peek())) view.value = shelved;
  current.value = next;
}

/** Changes that name the same gesture, such as one drag, are undone together. */
export function change(patch: Partial<Experiment>, gesture?: string): void {
  const before = current.peek();
  const after = { ...before, ...patch };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  batch(() => {
    if (!gesture || gesture !== gestureInProgress) {
      past.value = [...past.peek().slice(1 - UNDO_DEPTH), before];
    }
    future.value = [];
    setCurrent(after);
  });
  gestureInProgress = gesture;
}

export function endGesture(): void {
  gestureInProgress = undefined;
}

export function changeDecision(patch: Settings, gesture?: string): void {
  change({ decision: decision({ ...current.peek().decision, ...patch }) }, gesture);
}

export function openScene({ view: shown, ...rest }: Scene): void {
  batch(() => {
    change(rest);
    view.value = shown;
  });
}

/** Makes the current scene the first, with nothing to undo. */
export function forgetHistory(): void {
  past.value = [];
  future.value = [];
}

function travel(from: typeof past, to: typeof past): void {
  const target = from.peek().at(-1);
  if (!target) return;
  endGesture();
  batch(() => {
    to.value = [...to.peek(), current.peek()];
    from.value = from.peek().slice(0, -1);
    setCurrent(target);
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
