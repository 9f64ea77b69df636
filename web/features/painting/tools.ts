import type { Pixel } from "../../kit/charts/drag";
import { active, endGesture, scene } from "../../state/document";
import { points } from "../../state/engine/answers";
import { choose, chosenRow, rowAt, spotAt } from "../../state/plot/selection";
import type { PointerStroke, Tool } from "../../state/plot/tool";
import { cursor, KEY_STEP } from "../../state/plot/tool";
import { isFrameHeld } from "../../state/plot/viewport";
import { add, erase, handleOf, move } from "./edits";

const SPACING = 14;

const isEnter = ({ key }: KeyboardEvent): boolean => key === "Enter" || key === " ";
const stepFrom = ([x, y]: Pixel, [right, down]: Pixel): Pixel => [
  x + KEY_STEP * right,
  y + KEY_STEP * down,
];

/** Only rows of the input can be edited. */
const inputRowAt = (at: Pixel, reach: number): number | undefined =>
  rowAt(at, reach, points.value?.inputRows ?? 0);

const chosenHandle = () => (chosenRow.value === undefined ? undefined : handleOf(chosenRow.value));

function stroke(onMove: (to: Pixel) => void): PointerStroke {
  isFrameHeld.value = true;
  return {
    move: onMove,
    end(isAbandoned) {
      isFrameHeld.value = false;
      if (isAbandoned) active.peek().abandonGesture();
    },
  };
}

const brush = (label: 0 | 1): Tool => ({
  press(at) {
    choose();
    let last = at;
    add(label, spotAt(at));
    return stroke((to) => {
      if (Math.hypot(to[0] - last[0], to[1] - last[1]) < SPACING) return;
      last = to;
      add(label, spotAt(to));
    });
  },
  key(event, step) {
    if (step) choose(spotAt(stepFrom(cursor(), step)));
    else if (isEnter(event)) add(label, spotAt(cursor()));
    endGesture();
    return step !== undefined || isEnter(event);
  },
});

const mover: Tool = {
  press(at, reach) {
    const row = inputRowAt(at, reach + 3);
    let handle = row === undefined ? undefined : handleOf(row);
    if (!handle) return undefined;
    choose(row);
    return stroke((to) => {
      if (handle) handle = move(handle, spotAt(to));
    });
  },
  // A click on an empty spot brings the chosen point there, for those who cannot drag.
  click(at) {
    const handle = chosenHandle();
    if (handle) move(handle, spotAt(at));
    return handle !== undefined;
  },
  key(event, step) {
    const handle = chosenHandle();
    if (!step || !event.shiftKey || !handle) return false;
    // A painted point is known by its place, and the plot may be a key press behind.
    const source = points.value?.source[chosenRow.value ?? 0] ?? 0;
    const { edits } = scene.peek();
    const isIt = ({ label, index }: typeof handle): boolean =>
      label === handle.label && index === source;
    const latest = (source < 0 ? edits[-1 - source] : edits.find(isIt)) ?? handle;
    const [from, to] = [spotAt(cursor()), spotAt(stepFrom(cursor(), step))];
    const [x, y] = latest.to ?? from;
    move(latest, [x + to[0] - from[0], y + to[1] - from[1]]);
    return true;
  },
};

const eraser: Tool = {
  press(at, reach) {
    choose();
    const rub = (to: Pixel): void => {
      const row = inputRowAt(to, reach + 5);
      const handle = row === undefined ? undefined : handleOf(row);
      if (handle) erase(handle);
    };
    rub(at);
    return stroke(rub);
  },
  key(event) {
    const handle = chosenHandle();
    if (!handle || !(isEnter(event) || ["Delete", "Backspace"].includes(event.key))) return false;
    choose(spotAt(cursor()));
    erase(handle);
    endGesture();
    return true;
  },
};

export const tools: Record<string, Tool> = {
  move: mover,
  minority: brush(1),
  majority: brush(0),
  erase: eraser,
};
