import { signal } from "@preact/signals";
import type { Confusion } from "../../wasm/index";
import { results, shown } from "../engine/answers";
import { rich, t } from "../text/text";

export type Cell = keyof Confusion;

/** The cells that the measure under the pointer is made of. */
export const litCells = signal<Cell[]>([]);

const ROWS: [string, Cell, Cell][] = [
  ["minority", "tp", "fn"],
  ["majority", "fp", "tn"],
];

export function Matrix() {
  if (!results.value) return null;
  const { treatment, cases } = results.value;
  return (
    <table class="matrix" data-chart="matrix" aria-label={t("view.matrix")}>
      <thead>
        <tr>
          <th>{t(shown.value.data?.shape ? "matrix.cases" : "matrix.rows", { cases })}</th>
          <th>{t("matrix.flagged")}</th>
          <th>{t("matrix.unflagged")}</th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([role, ...cells]) => (
          <tr key={role}>
            <th scope="row">{t(`role.${role}`)}</th>
            {cells.map((cell) => (
              <td
                key={cell}
                data-cell={cell}
                class={litCells.value.includes(cell) ? "lit" : undefined}
              >
                {rich(`matrix.${cell}`, { count: treatment.confusion[cell] })}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
