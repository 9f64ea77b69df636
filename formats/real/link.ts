// A link names one of the real tables by the key `data`, and is then whole.

import { joinKeys, splitKeys, writeLink } from "../link";
import type { Scene } from "../scene";
import type { OwnTable } from "../table";
import type { View } from "../view";

export const REAL_IDS = ["sensors", "loans", "credit"] as const;
export type RealId = (typeof REAL_IDS)[number];

const isRealId = (id: unknown): id is RealId => REAL_IDS.includes(id as RealId);

/** Such a table is public, and need not be kept or hidden. */
export const isRealTable = ({ id }: OwnTable): boolean => isRealId(id);

export function realIdIn(link: string): RealId | undefined {
  const { data } = splitKeys(link);
  return isRealId(data) ? data : undefined;
}

export const COLUMN_KEYS = ["across", "up", "scores", "baseline"];
export const isTableKey = (key: string): boolean => ["data", "axes", ...COLUMN_KEYS].includes(key);

/** Puts the name and the axes of the scene's real table, if it has one, in the place of `shape=table`. */
export function namingTable(link: string, { data }: Scene): string {
  const { table, ...use } = data ?? {};
  if (!isRealId(table)) return link;
  return link.replace("shape=table", joinKeys({ data: table, ...(use as View) }));
}

export const wholeLink = (scene: Scene, view?: View): string =>
  namingTable(writeLink(scene, view), scene);
