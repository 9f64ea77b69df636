// A drawing as an SVG file that needs no style sheet, or as a PNG.
import type { ComponentChildren } from "preact";
import { render } from "preact";

const PNG_WIDTH = 2400;

const PAINT = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
];
const TYPE = ["font-size", "font-weight", "text-anchor", "paint-order"];

/** Writes out the styles in which each element differs from its parent. */
function inlineStyles(root: SVGSVGElement): void {
  for (const handle of root.querySelectorAll(".draggable")) handle.remove();
  const styled = [root, ...root.querySelectorAll("*")].map((element) => {
    const [own, inherited] = [element, element.parentElement as Element].map((each) =>
      getComputedStyle(each),
    );
    const differs = (name: string): boolean =>
      name === "opacity"
        ? own.opacity !== "1"
        : element === root ||
          element.hasAttribute(name) ||
          own.getPropertyValue(name) !== inherited.getPropertyValue(name);
    return {
      element,
      styles: [...PAINT, ...TYPE].filter(differs).map((name) => [name, own.getPropertyValue(name)]),
    };
  });
  root.setAttribute("font-family", getComputedStyle(root).fontFamily);
  for (const { element, styles } of styled) {
    for (const name of ["class", "style"]) element.removeAttribute(name);
    for (const [name, value] of styles) element.setAttribute(name, value);
  }
}

export function svgOf(drawing: ComponentChildren): string {
  const holder = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "chart", hidden: true }),
  );
  render(drawing, holder);
  const root = holder.querySelector("svg") as SVGSVGElement;
  inlineStyles(root);
  const text = new XMLSerializer().serializeToString(root);
  render(null, holder);
  holder.remove();
  // XML cannot hold control characters, even as text.
  return text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = PNG_WIDTH / Math.max(image.naturalWidth, image.naturalHeight / 3);
  const canvas = new OffscreenCanvas(
    Math.round(image.naturalWidth * scale),
    Math.round(image.naturalHeight * scale),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
