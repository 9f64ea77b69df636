// Where features plug in. A folder's feature.ts calls these, and loads the rest of itself on demand.
import type { ComponentType } from "preact";

export type SlotName =
  /** Buttons at the right of the header. */
  | "header"
  /** After the names of the pages. */
  | "nav"
  /** Icons beside undo. */
  | "header-tools"
  /** Across the page, under the header. Dialogs can live here too. */
  | "banner"
  /** The Data step's controls, when the data is a table. */
  | "table"
  /** Links at the foot of the Data step, and of the Resample step. */
  | "data-actions"
  | "resample-actions"
  /** SVG over the plot, in pixels: see plot/viewport.ts. */
  | "plot-overlay"
  /** HTML over the plot. */
  | "plot-tools"
  /** At the end of the legend under the plot. */
  | "legend"
  /** In the card of a chosen spot or point: see plot/selection.ts. */
  | "spot"
  /** SVG under the ROC and precision-recall curves: see results/curve-chart.tsx. */
  | "curves"
  /** Under the player's controls. */
  | "player"
  /** Takes the place of the plot, where there is room beside the results. */
  | "panel"
  /** At the foot of the results. */
  | "results";

interface Placed {
  order: number;
  Component: ComponentType;
}

const byOrder = (a: Placed, b: Placed): number => a.order - b.order;

const slots: (Placed & { slot: SlotName })[] = [];

export function addToSlot(slot: SlotName, Component: ComponentType, order = 0): void {
  slots.push({ slot, Component, order });
  slots.sort(byOrder);
}

export function Slot({ name }: { name: SlotName }) {
  return slots.map(({ slot, Component }, place) => slot === name && <Component key={place} />);
}

export const pages: (Placed & { id: string })[] = [];

/** A page of the header's menu, linked as `page=<id>` and named by the message `page.<id>`. */
export function addPage(id: string, Component: ComponentType, order: number): void {
  pages.push({ id, Component, order });
  pages.sort(byOrder);
}

export const views = new Map<string, ComponentType>();

/** A view that a figure can show alone, linked as `show=<id>` and named by the message `view.<id>`. */
export function addView(id: string, Component: ComponentType): void {
  views.set(id, Component);
}
