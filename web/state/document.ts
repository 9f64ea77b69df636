// The document on show, and the ways to change it.
import { batch, computed, signal } from "@preact/signals";
import type { UserDocument } from "../../formats/document";
import type { Scene, Settings } from "../../formats/scene";
import { decision, opening } from "../../formats/scene";
import type { View, ViewKeyName } from "../../formats/view";
import { isLook, isWork, keysWhere, patched } from "../../formats/view";
import { FLAG_NOTHING } from "../kit/text/format";
import { UndoHistory } from "./history";
import { revised } from "./revision";

export const BLANK: UserDocument = { scene: opening, view: {} };

/** The user's own. */
export const own = new UndoHistory(BLANK);
/** A lesson's step, or the story, has a document of its own, which hides the user's for the while. */
export const lent = signal<UndoHistory<UserDocument> | undefined>(undefined);
export const active = computed(() => lent.value ?? own);

/** Language, theme and type size: in the link, but the reader's and no document's. */
export const look = signal<View>({});

export const scene = computed(() => active.value.present.scene);
export const view = computed(() => active.value.present.view);

/** `gesture` names a drag or a spell of typing, which is undone as one. */
export function change(patch: Partial<Scene>, gesture?: string): void {
  const { present } = active.peek();
  const next = revised(present, patch);
  if (next !== present) active.peek().commit(next, gesture);
}

export function changeDecision(patch: Settings, gesture?: string): void {
  change({ decision: decision({ ...scene.peek().decision, ...patch }) }, gesture);
}

export function setThreshold(threshold: number): void {
  changeDecision({ rule: "manual", threshold: Math.min(threshold, FLAG_NOTHING) }, "threshold");
}

/** An empty text takes a key away. Only a change of the user's work is a step of Undo. */
export function setKeys(patch: Partial<Record<ViewKeyName, string>>, gesture?: string): void {
  const history = active.peek();
  const now = { ...view.peek(), ...look.peek() };
  const changes = keysWhere(patch, (key) => patch[key as ViewKeyName] !== (now[key] ?? ""));
  const [looks, others] = [keysWhere(changes, isLook), keysWhere(changes, (key) => !isLook(key))];
  const next = { ...history.present, view: patched(view.peek(), others) };
  batch(() => {
    if (Object.keys(looks).length > 0) look.value = patched(look.peek(), looks);
    if (Object.keys(others).some(isWork)) history.commit(next, gesture);
    else if (Object.keys(others).length > 0) history.amend(next);
  });
}

export const endGesture = (): void => active.peek().endGesture();

/** A gesture lasts until its pointer lifts, or its control is done. */
export function watchGestures(): void {
  for (const type of ["change", "pointerup", "pointercancel", "focusout"])
    addEventListener(type, endGesture);
}
