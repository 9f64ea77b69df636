// Pointer and keyboard input on the plot.

import { pointer } from "d3-selection";
import type { Pixel } from "../../kit/charts/drag";
import { isFramed } from "../../kit/frame";
import { visiblePicture } from "../../state/plot/layers";
import {
  cheapestRow,
  choose,
  chosenRow,
  chosenSpot,
  hoveredRow,
  isPinned,
  rowAt,
  spotAt,
} from "../../state/plot/selection";
import type { PointerStroke } from "../../state/plot/tool";
import { cursor, KEY_STEP, tool, zoomBy } from "../../state/plot/tool";
import { keepInView, moveView, zoom } from "../../state/plot/viewport";

const SLOP = 4;
/** The second finger of a pinch lands within this time of the first, or before that has gone this far. */
const PINCH = { milliseconds: 400, pixels: 24 };
const held = new Map<number, Pixel>();
let stroke: PointerStroke | undefined;
let press = { time: 0, at: [0, 0] as Pixel, farthest: 0 };
let hasMoved = false;

const pixelOfEvent = (event: MouseEvent): Pixel =>
  pointer(event, (event.currentTarget as Element).querySelector("svg"));
const reachOf = (event: PointerEvent): number => (event.pointerType === "touch" ? 16 : 7);
const distance = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const middle = (a: Pixel, b: Pixel): Pixel => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function release(event: PointerEvent): void {
  held.delete(event.pointerId);
  stroke?.end(false);
  stroke = undefined;
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    held.set(event.pointerId, pixelOfEvent(event));
    hasMoved = held.size > 1;
    stroke?.end(event.timeStamp - press.time < PINCH.milliseconds || press.farthest < PINCH.pixels);
    press = { time: event.timeStamp, at: pixelOfEvent(event), farthest: 0 };
    stroke = hasMoved ? undefined : tool.value?.press(pixelOfEvent(event), reachOf(event));
  },

  onPointerMove(event: PointerEvent): void {
    const to = pixelOfEvent(event);
    const from = held.get(event.pointerId);
    if (!from) {
      hoveredRow.value = rowAt(to, reachOf(event));
    } else if (stroke) {
      held.set(event.pointerId, to);
      press.farthest = Math.max(press.farthest, distance(press.at, to));
      stroke.move(to);
    } else if (hasMoved || distance(from, to) > SLOP) {
      hasMoved = true;
      const [, other] = [...held].find(([id]) => id !== event.pointerId) ?? [];
      held.set(event.pointerId, to);
      if (other) {
        const factor = (distance(to, other) + 1) / (distance(from, other) + 1);
        moveView(factor, middle(from, other), middle(to, other));
      } else if (event.pointerType !== "touch" || zoom.value) {
        moveView(1, from, to);
      }
    }
  },

  onPointerUp(event: PointerEvent): void {
    if (held.has(event.pointerId) && !hasMoved && !stroke) {
      const at = pixelOfEvent(event);
      if (!tool.value?.click?.(at)) choose(rowAt(at, reachOf(event)) ?? spotAt(at));
    }
    release(event);
  },

  onPointerCancel: release,

  onPointerLeave(): void {
    hoveredRow.value = undefined;
  },

  onWheel(event: WheelEvent): void {
    // The plain wheel belongs to the page around the plot, if that can scroll.
    const mayScroll = isFramed() || document.documentElement.scrollHeight > innerHeight;
    if (mayScroll && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 25 : 1);
    moveView(2 ** (-Math.max(-100, Math.min(100, pixels)) / 250), pixelOfEvent(event));
  },
};

const ARROWS: Record<string, Pixel> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function jump([right, down]: Pixel): void {
  const isFirst = !chosenSpot.value;
  const row = cheapestRow(cursor(), (x, y, _, isProminent) => {
    if (isFirst) return Math.hypot(x, y) + (isProminent ? 0 : 1e6);
    const ahead = x * right + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * right) : Number.POSITIVE_INFINITY;
  });
  if (row !== undefined) choose(row);
}

/** Through every visible point, the real minority first. */
function stepThroughRows(direction: number): void {
  const rows = visiblePicture.value?.layers.toReversed().flatMap((layer) => [...layer.rows]) ?? [];
  const place = rows.indexOf(chosenRow.value ?? -1);
  choose(rows.at((place < 0 ? Math.min(direction, 0) : place + direction) % rows.length));
}

const KEYS: Record<string, () => void> = {
  ".": () => stepThroughRows(1),
  ",": () => stepThroughRows(-1),
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  "0": () => zoom.set(""),
};

export function onKeyDown(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = ARROWS[event.key];
  if (tool.value?.key(event, step)) {
    // The tool has dealt with it.
  } else if (step && event.shiftKey) {
    const [x, y] = cursor();
    choose(spotAt([x + KEY_STEP * step[0], y + KEY_STEP * step[1]]));
  } else if (step) {
    jump(step);
  } else if (event.key in KEYS) {
    KEYS[event.key]();
  } else if (event.key === "Escape" && (isPinned.value || chosenSpot.value)) {
    choose();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (step || ".,".includes(event.key)) keepInView(cursor());
}
