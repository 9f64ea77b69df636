// Looks up what the engine recorded about a row, and words it.

import type { Points, Stage } from "../../../wasm/index";
import { firstKey, type Values } from "../text/text";
import type { Moment } from "./picture";
import { stagesOf } from "./picture";

/** One stage's dealings with one row. */
export interface Reason {
  stage: Stage;
  /** The row's place in the stage's order. */
  place: number;
}

/** In the order in which they happened, up to a moment. */
export function reasonsOf(points: Points, row: number, until?: Moment): Reason[] {
  const hasHappened = ({ place }: Reason, stage: number): boolean =>
    !until || stage < until.stage || (stage === until.stage && place < until.visited);
  return stagesOf(points)
    .map((stage) => ({ stage, place: stage.order.indexOf(row) }))
    .filter((reason, stage) => reason.place >= 0 && hasHappened(reason, stage));
}

export function linksOf({ stage: { links }, place }: Reason): number[] {
  return [...links.rows.subarray(place * links.width, (place + 1) * links.width)];
}

/** Undefined for a row of the input. */
export function parentsOf({ children, inputRows }: Points, row: number) {
  if (row < inputRows) return undefined;
  const child = row - inputRows;
  const { parent, neighbor, gap } = children;
  return { parent: parent[child], neighbor: neighbor[child], gap: gap[child] };
}

/** The message `stage.<id>.<part>`, or its variant for the row's mark, with the row's numbers. */
export function wordingOf(points: Points, reason: Reason, part: string): [string, Values] {
  const { stage, place } = reason;
  const row = stage.order[place];
  const values: Values = { ...stage.values };
  for (const [name, numbers] of Object.entries(stage.facts)) values[name] = numbers[place];
  values.count = values.children;
  const { parent, neighbor, gap } = parentsOf(points, row) ?? {};
  for (const [name, each] of Object.entries({ row, parent, neighbor })) {
    if (each === undefined || each < 0) continue;
    values[`${name}X`] = points.xy[2 * each];
    values[`${name}Y`] = points.xy[2 * each + 1];
  }
  const group = stage.groups.find(({ rows }) => rows.includes(row));
  Object.assign(values, { gap, size: group?.rows.length, sizeAfter: group?.sizeAfter });
  const mark = Object.keys(stage.marks).find((name) => stage.marks[name].includes(row));
  const key = `stage.${stage.id}.${part}`;
  return [firstKey(`${key}.${mark ?? stage.values.variant}`, key), values];
}
