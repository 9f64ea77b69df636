import { useLayoutEffect } from "preact/hooks";
import type { MatrixMeasure, RoundedConfusion } from "../../../wasm/index";
import type { Cell } from "../../kit/text/format";
import { shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { working } from "../../state/working";

export const guideLines = query("guides", () => [shown.value]);
export const tradeoff = query("tradeoff", () => [shown.value]);

/** The matrix in the digits that a measure needs, which the page's matrix shows too for the while. */
export function useWorking(measure: MatrixMeasure, lit: Cell[] = []): RoundedConfusion | undefined {
  const cells = guideLines.value?.workings[measure];
  useLayoutEffect(() => {
    working.value = { lit, cells };
    return () => {
      working.value = { lit: [] };
    };
  }, [cells, lit.join()]);
  return cells;
}
