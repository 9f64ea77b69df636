// What a feature offers the page, and how one feature shows what others offer.

import type { ComponentType } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ViewId } from "../../formats/view";
import { isView } from "../../formats/view";

export type SlotName =
  /** Buttons at the right of the header. */
  | "header"
  /** Buttons in the header's menu. */
  | "menu"
  /** Above the playground. */
  | "headline"
  /** Across the page, under the header. Dialogs can live here too. */
  | "banner"
  /** The numbered steps that set up the scene. */
  | "steps"
  /** The figure that the link's `show` names. */
  | "figure"
  /** The Data step's controls, when the data is a table. */
  | "table"
  /** Takes the place of the plot and the player, when a table is shown as its columns. */
  | "columns"
  /** Links under More in the Data step, and in the Resample step. */
  | "data-actions"
  | "resample-actions"
  /** SVG over the plot, in pixels: see state/plot/viewport.ts. */
  | "plot-overlay"
  /** HTML over the plot. */
  | "plot-tools"
  /** In the card of a chosen spot or point: see state/plot/selection.ts. */
  | "spot"
  /** SVG under the ROC and precision-recall curves: see kit/charts/curve-chart.tsx. */
  | "curves"
  /** Under the player's controls. */
  | "player"
  /** Takes the place of the plot, where there is room beside the results. */
  | "panel"
  /** At the foot of the results. */
  | "results";

export interface Feature {
  slots?: Partial<Record<SlotName, ComponentType[]>>;
  /** Linked as `page=<id>`, and named by the message `page.<id>`. */
  pages?: Record<string, ComponentType>;
  /** What a figure can show alone: linked as `show=<id>`, and named by the message `view.<id>`. */
  views?: Partial<Record<ViewId, ComponentType>>;
  /** Any control, by its link key. */
  Control?: ComponentType<{ id: string }>;
  /** Called once, before anything is drawn. */
  start?(): void;
}

/** In the order in which they fill a slot. */
export const Features = createContext<Feature[]>([]);

export function Slot({ name }: { name: SlotName }) {
  return useContext(Features)
    .flatMap(({ slots }) => slots?.[name] ?? [])
    .map((Component, place) => <Component key={place} />);
}

/** A view by its id, or a control by its link key. */
export function Part({ id }: { id: string }) {
  return useContext(Features).map(({ views, Control }, place) => {
    if (!isView(id)) return Control && <Control key={place} id={id} />;
    const Own = views?.[id];
    return Own && <Own key={place} />;
  });
}

/** In a figure, a view cannot count on the playground's other views, its controls or its Export dialog. */
export const InFigure = createContext(false);
