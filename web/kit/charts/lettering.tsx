// Text that must fit a place in an SVG, which wraps nothing by itself.

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;
let family: string | undefined;

export function textWidth(text: string, size = 11, weight = 400): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return 0;
  family ??= getComputedStyle(document.body).fontFamily;
  ruler.font = `${weight} ${size}px ${family}`;
  return ruler.measureText(text).width;
}

/** The size of type, up to the usual, at which a text fits a length. */
export const sizeToFit = (text: string, length: number, weight = 400): number =>
  11 * Math.min(1, length / textWidth(text, 11, weight));

/** Breaks at spaces, between Chinese characters, and inside a word that is too long for any line. */
export function wrapped(text: string, width: number, size = 11, weight = 400): string[] {
  const fits = (line: string): boolean => textWidth(line.trimEnd(), size, weight) <= width;
  const words = text.match(/\p{sc=Han}[，。：）、]*|[^ \p{sc=Han}]+ *| +/gu) ?? [];
  const lines: string[] = [];
  for (const piece of words.flatMap((word) => (fits(word) ? word : [...word]))) {
    if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trim());
}

export const LINE_HEIGHT = 1.25;

interface Props {
  lines: string[];
  x: number;
  /** Of the first line's top. */
  y: number;
  size?: number;
  anchor?: "start" | "middle" | "end";
  class?: string;
}

export function Lines({ lines, x, y, size = 11, anchor, class: look }: Props) {
  return lines.map((line, place) => (
    <text
      key={place}
      class={look}
      x={x}
      y={y + size * (0.95 + LINE_HEIGHT * place)}
      font-size={size}
      text-anchor={anchor}
    >
      {line}
    </text>
  ));
}
