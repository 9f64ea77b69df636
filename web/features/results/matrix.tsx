import type { Cell } from "../../kit/text/format";
import { cellText } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { results, shown } from "../../state/engine/answers";
import { working } from "../../state/working";

const ROWS: [string, Cell, Cell][] = [
  ["minority", "tp", "fn"],
  ["majority", "fp", "tn"],
];

export function Matrix() {
  if (!results.value) return null;
  const { rounded, cases } = results.value;
  const { lit, cells: counts = rounded } = working.value;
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
              <td key={cell} data-cell={cell} class={lit.includes(cell) ? "lit" : undefined}>
                {rich(`matrix.${cell}`, { count: counts[cell], cases: cellText(counts, cell) })}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
