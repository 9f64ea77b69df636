// Changes by hand, kept as short as a link needs them.
import type { Edit } from "../../../wasm/index";
import { change, scene } from "../../state/document";
import { points } from "../../state/engine/answers";
import type { Spot } from "../../state/plot/selection";

export const MOST_EDITS = 3000;
const FARTHEST = 999;

const rounded = (spot: Spot): Spot =>
  spot.map((value) => Number(Math.max(-FARTHEST, Math.min(FARTHEST, value)).toFixed(3))) as Spot;

/** The edit that stands for a row on show: the one that added it, or one that names it. */
export function handleOf(row: number): Edit | undefined {
  const source = points.value?.source[row];
  if (source === undefined) return undefined;
  if (source < 0) return points.args?.[0]?.edits?.[-1 - source];
  return { label: points.value?.y[row] ? 1 : 0, index: source };
}

const isSame = (a: Edit, b: Edit): boolean =>
  a.label === b.label && a.index === b.index && (a.index !== undefined || `${a.to}` === `${b.to}`);

/** A row has one edit at most, which keeps its place so that the rows keep their order. */
function replace(handle: Edit, next: Edit[], gesture: string): void {
  const { edits } = scene.peek();
  const place = edits.findIndex((each) => isSame(each, handle));
  if (place >= 0) change({ edits: edits.toSpliced(place, 1, ...next) }, gesture);
  else if (handle.index !== undefined) append(next[0], gesture);
}

function append(edit: Edit, gesture: string): void {
  const { edits } = scene.peek();
  if (edits.length < MOST_EDITS) change({ edits: [...edits, edit] }, gesture);
}

export function add(label: 0 | 1, spot: Spot): void {
  append({ label, to: rounded(spot) }, "paint");
}

/** Returns the row's new handle. */
export function move(handle: Edit, spot: Spot): Edit {
  const moved = { ...handle, to: rounded(spot) };
  replace(handle, [moved], "paint");
  return moved;
}

export function erase(handle: Edit): void {
  const { label, index } = handle;
  replace(handle, index === undefined ? [] : [{ label, index }], "paint");
}
