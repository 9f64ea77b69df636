// A chart laid out to stand alone, with its title, its caption and its key.

import type { ChartSpec } from "../../kit/charts/chart";
import { LINE_HEIGHT, Lines, textWidth, wrapped } from "../../kit/charts/lettering";
import type { KeyEntry } from "../../kit/charts/swatch";

/** In the units of the chart's own type. A paper's column is 3.5 inches, and as tall as it needs. */
export const FORMATS = {
  slide: {
    width: 640,
    height: 360,
    margin: 18,
    title: 17,
    unit: (length: number) => `${2 * length}`,
  },
  column: {
    width: 336,
    height: undefined,
    margin: 4,
    title: 13,
    unit: (length: number) => `${length / 96}in`,
  },
};

export type SheetFormat = keyof typeof FORMATS;

const [CAPTION, SWATCH, GAP] = [10, 23, 14];

const lengthOf = ({ name, value }: KeyEntry): number =>
  SWATCH + textWidth(name) + (value ? 10 + textWidth(value, 11, 600) : 0);

/** One entry under another, with the values in a column. */
function keyOf(entries: KeyEntry[], room: number) {
  const width = Math.min(room, Math.max(0, ...entries.map(lengthOf)) + 1);
  let height = 0;
  const drawn = entries.map(({ name, value, swatch }, place) => {
    const lines = wrapped(name, width - SWATCH - (value ? 9 + textWidth(value, 11, 600) : 0));
    const top = height;
    height += 11 * LINE_HEIGHT * lines.length + 3;
    return (
      <g key={place} transform={`translate(0 ${top})`}>
        {swatch}
        <Lines lines={lines} x={swatch ? SWATCH : 0} y={0} class="ink" />
        {value && <Lines lines={[value]} x={width} y={0} anchor="end" class="value" />}
      </g>
    );
  });
  return { width, height, drawn };
}

/** The size at which a chart is drawn, and the scale that then brings it inside its room. */
function bodyOf(chart: ChartSpec, roomWide: number, roomTall?: number) {
  let scale = Math.min(1, roomWide / (chart.leastWidth ?? 1));
  if (!roomTall)
    return {
      scale,
      width: roomWide / scale,
      height: Math.max(chart.height(roomWide / scale), chart.widest ? 190 : 0),
    };
  // One with rows cannot be squeezed, so it is drawn wider, and smaller.
  const isRigid = !chart.widest || chart.leastWidth;
  while (isRigid && scale > 0.05 && chart.height(roomWide / scale) * scale > roomTall)
    scale *= 0.97;
  if (!chart.widest)
    return { scale, width: roomWide / scale, height: chart.height(roomWide / scale) };
  const width = isRigid ? roomWide : Math.min(roomWide, roomTall * chart.widest);
  return { scale, width: width / scale, height: roomTall / scale };
}

export function Sheet({ chart, format }: { chart: ChartSpec; format: SheetFormat }) {
  const { width, height: fixed, margin, title: titleSize, unit } = FORMATS[format];
  const inner = width - 2 * margin;
  const title = wrapped(chart.title, inner, titleSize, 600);
  const caption = wrapped(chart.caption ?? "", inner, CAPTION);
  const captionTop = margin + LINE_HEIGHT * titleSize * title.length;
  const top = captionTop + LINE_HEIGHT * CAPTION * caption.length + 8;
  const key = keyOf(chart.legend?.filter(({ isOff }) => !isOff) ?? [], fixed ? 0.4 * inner : inner);
  const beside = fixed && key.height > 0 ? key.width + GAP : 0;
  const body = bodyOf(chart, inner - beside, fixed && fixed - top - margin + 6);
  const [wide, tall] = [body.width * body.scale, body.height * body.scale];
  const height = fixed ?? Math.ceil(top + tall + 6 + key.height + margin);
  const keyPlace = fixed ? [wide + GAP, Math.max(0, (tall - key.height) / 2 - 10)] : [0, tall + 6];
  return (
    <svg width={unit(width)} height={unit(height)} viewBox={`0 0 ${width} ${height}`}>
      <title>{chart.title}</title>
      <rect width={width} height={height} fill="var(--paper)" />
      <Lines lines={title} x={margin} y={margin} size={titleSize} class="value" />
      <Lines lines={caption} x={margin} y={captionTop} size={CAPTION} />
      <g transform={`translate(${margin + (inner - wide - beside) / 2} ${top})`}>
        <g transform={`scale(${body.scale})`}>{chart.children(body.width, body.height)}</g>
        <g transform={`translate(${keyPlace})`}>{key.drawn}</g>
      </g>
    </svg>
  );
}
