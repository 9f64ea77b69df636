// How a scene's table is split.

import type { Scene, SplitRule } from "./scene";
import type { TableInput } from "./table";

export const splitOf = ({ split }: Scene, table?: TableInput): SplitRule =>
  split?.by ?? (table?.groups ? "group" : "folds");
