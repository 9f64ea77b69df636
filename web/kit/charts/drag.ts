import { pointer } from "d3-selection";

export type Pixel = [x: number, y: number];

/** Props for an SVG element that report a press and the drag after it, in the element's own units. */
export function dragHandlers(onDrag: (at: Pixel) => void) {
  const report = (event: PointerEvent): void => onDrag(pointer(event, event.currentTarget));
  return {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      // A finger may be starting to scroll, so it has to move sideways or lift first.
      if (event.pointerType !== "touch") report(event);
    },
    onPointerMove(event: PointerEvent): void {
      const isHeld = (event.currentTarget as Element).hasPointerCapture(event.pointerId);
      const isScroll =
        event.pointerType === "touch" && Math.abs(event.movementY) > Math.abs(event.movementX);
      if (isHeld && !isScroll) report(event);
    },
    onPointerUp(event: PointerEvent): void {
      if ((event.currentTarget as Element).hasPointerCapture(event.pointerId)) report(event);
    },
  };
}
