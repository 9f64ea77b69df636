import type { RoundedConfusion } from "../../../wasm/index";
import { cellGrid } from "../../kit/charts/cell-grid";
import { useExportable } from "../../kit/charts/chart";
import type { Cell } from "../../kit/text/format";
import { cellText } from "../../kit/text/format";
import { rich, t } from "../../kit/text/text";
import { results, shown } from "../../state/engine/answers";
import { classNames } from "../../state/names";
import { working } from "../../state/working";

const ROWS: ["minority" | "majority", Cell, Cell][] = [
  ["minority", "tp", "fn"],
  ["majority", "fp", "tn"],
];

function MatrixTable({ rounded, cases }: { rounded: RoundedConfusion; cases: number }) {
  const { lit, cells: counts = rounded } = working.value;
  const corner = t(shown.value.data?.shape ? "matrix.cases" : "matrix.rows", { cases });
  const wording = (cell: Cell) =>
    [`matrix.${cell}`, { count: counts[cell], cases: cellText(counts, cell) }] as const;
  useExportable({
    id: "matrix",
    title: t("view.matrix"),
    widest: 2.4,
    ...cellGrid(
      [
        [
          { text: "", detail: corner },
          { text: t("matrix.flagged") },
          { text: t("matrix.unflagged") },
        ],
        ...ROWS.map(([role, ...cells]) => [
          { text: classNames.value[role] },
          ...cells.map((cell) => ({
            text: t(...wording(cell)),
            detail: t(`matrix.${cell}.term`),
            fill: `var(--${role})`,
            depth: counts[cell] / (counts[cells[0]] + counts[cells[1]]),
          })),
        ]),
      ],
      14,
    ),
  });
  return (
    <table class="matrix" data-chart="matrix" aria-label={t("view.matrix")}>
      <thead>
        <tr>
          <th>{corner}</th>
          <th>{t("matrix.flagged")}</th>
          <th>{t("matrix.unflagged")}</th>
        </tr>
      </thead>
      <tbody>
        {ROWS.map(([role, ...cells]) => (
          <tr key={role}>
            <th scope="row">{classNames.value[role]}</th>
            {cells.map((cell) => (
              <td key={cell} data-cell={cell} class={lit.includes(cell) ? "lit" : undefined}>
                {rich(...wording(cell))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const Matrix = () => (results.value ? <MatrixTable {...results.value} /> : null);
