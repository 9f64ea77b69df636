import { signal } from "@preact/signals";
import type { RoundedConfusion } from "../../wasm/index";
import type { Cell } from "../kit/text/format";

/** A measure that is being worked out beside the matrix: its cells, and the digits that it needs. */
export const working = signal<{ lit: Cell[]; cells?: RoundedConfusion }>({ lit: [] });
