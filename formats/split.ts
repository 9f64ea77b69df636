// How a scene's table is split.

import type { Scene } from "./scene";
import type { TableInput } from "./table";

export type SplitRule = "folds" | "group" | "time";

export const splitOf = (
  { split }: Scene & { split?: { by?: unknown } },
  table?: TableInput,
): SplitRule => (split?.by as SplitRule | undefined) ?? (table?.groups ? "group" : "folds");
