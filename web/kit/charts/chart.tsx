// A chart is a function of its size, with its own title and key. The page and the exports call the same one.
import "./chart.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { InFigure } from "../feature";
import { typeScale, useWidth } from "../size";
import type { TableData } from "./data-table";
import { TableButton } from "./data-table";
import type { KeyEntry } from "./swatch";
import { Legend } from "./swatch";

export interface ChartSpec {
  /** Names it in exported files. */
  id: string;
  title: string;
  /** What data and pipeline it shows, unless they are the scene's. */
  caption?: string;
  legend?: KeyEntry[];
  table?(): TableData;
  /** What it asks for at a width. */
  height(width: number): number;
  /** It can fill any other height too, up to this much width for each of height. */
  widest?: number;
  /** Below this width, it is drawn at this width and scaled down. */
  leastWidth?: number;
  children(width: number, height: number): ComponentChildren;
}

export const chartsOnShow = signal<{ current: ChartSpec }[]>([]);

/** Offers a chart for export, for as long as it is on the page. */
export function useExportable(spec: ChartSpec): void {
  const latest = useRef(spec);
  latest.current = spec;
  useLayoutEffect(() => {
    chartsOnShow.value = [...chartsOnShow.peek(), latest];
    return () => {
      chartsOnShow.value = chartsOnShow.peek().filter((each) => each !== latest);
    };
  }, []);
}

/** What can be dragged on a chart, as a slider for the keyboard. */
export interface Stepper {
  label: string;
  text: string;
  /** Among the places from 0 to `last`. */
  place: number;
  last: number;
  onPlace(place: number): void;
}

interface Props extends ChartSpec {
  stepper?: Stepper;
  hint?: string;
  /** The finding in words, for those who cannot see the chart. */
  summary: string;
  /** A table beside it says which line is which. */
  hidesLegend?: boolean;
  table(): TableData;
}

export function Chart(props: Props) {
  const { id, title, hint, summary, legend, hidesLegend, stepper, table, children } = props;
  const figure = useRef<HTMLElement>(null);
  const width = useWidth(figure) / typeScale.value;
  const height = props.height(width);
  useExportable(props);
  return (
    <figure ref={figure} class="chart" data-chart={id} aria-label={title}>
      <figcaption>
        <span>
          <b>{title}</b> {hint && <span class="muted">{hint}</span>}
        </span>
        {useContext(InFigure) && <TableButton title={title} table={table} />}
      </figcaption>
      {width > 0 && (
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ height: `${height / 16}rem` }}
          role="img"
          aria-label={summary}
        >
          {children(width, height)}
        </svg>
      )}
      {stepper && (
        <input
          type="range"
          class="chart-keys"
          aria-label={stepper.label}
          aria-valuetext={stepper.text}
          max={stepper.last}
          value={stepper.place}
          onInput={({ currentTarget }) => stepper.onPlace(currentTarget.valueAsNumber)}
        />
      )}
      {legend && !hidesLegend && <Legend entries={legend} />}
    </figure>
  );
}
