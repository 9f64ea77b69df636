// A tool takes over the plot's input, as painting does.

import { signal } from "@preact/signals";
import type { Pixel } from "../../kit/charts/drag";
import { chosenSpot, pixelOf } from "./selection";
import { moveView, viewport } from "./viewport";

export interface PointerStroke {
  move(to: Pixel): void;
  /** `isAbandoned` if it turned out to be the start of a pinch. */
  end(isAbandoned: boolean): void;
}

/** Each returns nothing, or false, to leave an event to the plot. */
export interface Tool {
  press(at: Pixel, reach: number): PointerStroke | undefined;
  /** A press that it left to the plot, and that did not become a drag. */
  click?(at: Pixel): boolean;
  /** `step` is the direction of an arrow key. */
  key(event: KeyboardEvent, step?: Pixel): boolean;
}

export const tool = signal<Tool | undefined>(undefined);

export const KEY_STEP = 8;

/** Where the keyboard is on the plot. */
export function cursor(): Pixel {
  const { width, height } = viewport.value;
  return chosenSpot.value ? pixelOf(chosenSpot.value) : [width / 2, height / 2];
}

/** The chosen point, if there is one, comes to the middle. */
export function zoomBy(factor: number): void {
  moveView(factor, cursor(), [viewport.value.width / 2, viewport.value.height / 2]);
}
