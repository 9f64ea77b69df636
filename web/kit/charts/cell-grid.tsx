// A table of shaded cells, as a chart.

import { sum } from "d3-array";
import type { ChartSpec } from "./chart";
import { LINE_HEIGHT, Lines, textWidth, wrapped } from "./lettering";

/** A main text, and a smaller one under it. */
export interface GridCell {
  text: string;
  detail?: string;
  fill?: string;
  /** Of the fill, from 0 to 1. */
  depth?: number;
}

const [DETAIL, PAD] = [9, 3];

/** The first row and the first column are headings. */
export function cellGrid(
  rows: GridCell[][],
  valueSize: number,
): Pick<ChartSpec, "height" | "leastWidth" | "children"> {
  const columns = rows[0].length - 1;
  const layOut = (width: number) => {
    const first = Math.min(
      width / 3,
      8 + Math.max(...rows.map(([{ text }]) => textWidth(text, 11, 600))),
    );
    const across = (width - first) / columns;
    return rows.map((row, line) => {
      const cells = row.map((cell, column) => {
        const [left, room] = column ? [first + across * (column - 1), across] : [0, first];
        const size = line && column ? valueSize : 11;
        const text = wrapped(cell.text, room - 2 * PAD, size, 600);
        const detail = wrapped(cell.detail ?? "", room - 2 * PAD, DETAIL);
        const above = LINE_HEIGHT * size * text.length;
        return {
          ...cell,
          left,
          room,
          size,
          text,
          detail,
          above,
          tall: above + LINE_HEIGHT * DETAIL * detail.length,
        };
      });
      return { cells, tall: 2 * PAD + 2 + Math.max(...cells.map(({ tall }) => tall)) };
    });
  };
  return {
    leastWidth: 100 + 76 * columns,
    height: (width) => sum(layOut(width), ({ tall }) => tall),
    children(width, height) {
      const laid = layOut(width);
      const spare = (height - sum(laid, ({ tall }) => tall)) / (rows.length - 1);
      let bottom = 0;
      return laid.map((row, line) => {
        const [top, tall] = [bottom, row.tall + (line ? spare : 0)];
        bottom += tall;
        return row.cells.map((cell, column) => {
          const x = column ? cell.left + cell.room / 2 : 0;
          const place = { x, anchor: column ? ("middle" as const) : undefined };
          const y = top + (tall - cell.tall) / 2;
          return (
            <g key={column}>
              {cell.fill && (
                <rect
                  x={cell.left + 1}
                  y={top + 1}
                  width={cell.room - 2}
                  height={tall - 2}
                  rx="3"
                  fill={cell.fill}
                  fill-opacity={0.05 + 0.35 * (cell.depth ?? 0)}
                />
              )}
              <Lines {...place} y={y} lines={cell.text} size={cell.size} class="value" />
              <Lines
                {...place}
                y={y + cell.above}
                lines={cell.detail}
                size={DETAIL}
                class={cell.fill && "ink"}
              />
            </g>
          );
        });
      });
    },
  };
}
