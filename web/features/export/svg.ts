// A chart on the page as an SVG file that stands alone, with its title and legend.
import { palette } from "../../kit/theme";
import { plotContent } from "./plot-svg";
import { element, withOwnStyles } from "./svg-parts";

const [MARGIN, TITLE, LEGEND_LINE] = [12, 26, 18];
const PNG_WIDTH = 2400;

interface Content {
  width: number;
  height: number;
  nodes: Element[];
}

/** Each cell's background and text, where the browser has laid them out. */
function tableContent(table: Element): Content {
  const { left, top, width, height } = table.getBoundingClientRect();
  const nodes = [...table.querySelectorAll("th, td")].flatMap((cell) => {
    const face = cell.querySelector("button") ?? cell;
    const box = face.getBoundingClientRect();
    const { backgroundColor, color, textAlign, fontSize } = getComputedStyle(face);
    const [x, y] = [box.left - left, box.top - top];
    const share = { center: 0.5, right: 1 }[textAlign] ?? 0;
    const anchor = ["start", "middle", "end"][2 * share];
    const words = [...face.childNodes].map(({ textContent }) => textContent?.trim()).join(" ");
    return [
      element("rect", { x, y, width: box.width, height: box.height, fill: asRgb(backgroundColor) }),
      element(
        "text",
        {
          x: x + share * box.width,
          y: y + box.height / 2 + 4,
          fill: color,
          "font-size": fontSize,
          "text-anchor": anchor,
        },
        words,
      ),
    ];
  });
  return { width, height, nodes };
}

/** Slide programs know no newer notation. */
function asRgb(color: string): string {
  const [, ...channels] = /^color\(srgb (\S+) (\S+) ([^ )]+)/.exec(color) ?? [];
  if (channels.length > 0)
    return `rgb(${channels.map((share) => Math.round(255 * Number(share))).join()})`;
  return color === "rgba(0, 0, 0, 0)" ? "none" : color;
}

function contentOf(chart: HTMLElement): Content {
  if (chart.matches("table")) return tableContent(chart);
  const svg = chart.querySelector(":scope > svg, .plot-area > svg") as SVGSVGElement;
  const { width, height } = svg.viewBox.baseVal;
  const drawn = [...withOwnStyles(svg).children];
  if (chart.dataset.chart !== "plot") return { width, height, nodes: drawn };
  // A nested svg clips what lies outside the plot.
  return { width, height, nodes: [element("svg", { width, height }, ...plotContent(), ...drawn)] };
}

function legendOf(chart: HTMLElement): [swatch: Element, name: string][] {
  const beside = chart.nextElementSibling?.matches(".legend")
    ? [...chart.nextElementSibling.children]
    : [];
  const shown = [...chart.querySelectorAll('.legend > [aria-pressed="true"]'), ...beside];
  if (shown.length > 0) {
    return shown.flatMap((entry): [Element, string][] => {
      const swatch = entry.querySelector("svg");
      return swatch ? [[withOwnStyles(swatch), entry.textContent?.trim() ?? ""]] : [];
    });
  }
  return JSON.parse(chart.dataset.legend ?? "[]").map(({ name, look }: Record<string, string>) => {
    const sample = chart.appendChild(
      element(
        "svg",
        { viewBox: "0 0 18 14" },
        element("path", { class: `line ${look}`, d: "M0 7h18" }),
      ),
    );
    const swatch = withOwnStyles(sample);
    sample.remove();
    return [swatch, name];
  });
}

export const titleOf = (chart: HTMLElement): string =>
  chart.querySelector("h2")?.textContent ?? chart.getAttribute("aria-label") ?? "";

export function svgOf(chart: HTMLElement): { text: string; width: number; height: number } {
  const content = contentOf(chart);
  const { ink, paper } = palette.value;
  const family = getComputedStyle(document.body).fontFamily;
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const lengthOf = (words: string, size: number): number =>
    Object.assign(ruler, { font: `600 ${size}px ${family}` }).measureText(words).width;

  let [x, y, inner] = [
    0,
    content.height + 6,
    Math.max(content.width, lengthOf(titleOf(chart), 14)),
  ];
  const legend = legendOf(chart).map(([swatch, name]) => {
    const length = 22 + lengthOf(name, 11);
    if (x > 0 && x + length > inner) [x, y] = [0, y + LEGEND_LINE];
    inner = Math.max(inner, length);
    for (const [key, value] of Object.entries({ width: "18", height: "14", overflow: "visible" }))
      swatch.setAttribute(key, value);
    const entry = element(
      "g",
      { transform: `translate(${x} ${y})` },
      swatch,
      element("text", { x: 22, y: 11, fill: ink, "font-size": 11 }, name),
    );
    x += length + 10;
    return entry;
  });
  const width = Math.ceil(inner + 2 * MARGIN);
  const height = Math.ceil(TITLE + y + (legend.length > 0 ? LEGEND_LINE : 0) + MARGIN);
  const root = element(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": family },
    element("title", {}, titleOf(chart)),
    element("rect", { width, height, fill: paper }),
    element(
      "text",
      { x: MARGIN, y: MARGIN + 8, fill: ink, "font-size": 14, "font-weight": 600 },
      titleOf(chart),
    ),
    element("g", { transform: `translate(${MARGIN} ${TITLE + 4})` }, ...content.nodes, ...legend),
  );
  return { text: new XMLSerializer().serializeToString(root), width, height };
}

export async function pngOf(chart: HTMLElement): Promise<Blob> {
  const { text, width, height } = svgOf(chart);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const scale = PNG_WIDTH / Math.max(width, height / 2);
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
