const STYLES = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-opacity",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
  "opacity",
  "font-size",
  "font-weight",
  "text-anchor",
];

/** XML cannot hold control characters, even as text. */
const printable = (text: string): string =>
  text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, " ");

/** Strings become text nodes, so a user's text stays text. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...children: (Element | string)[]
): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(key, String(value));
  }
  node.append(...children.map((child) => (typeof child === "string" ? printable(child) : child)));
  return node;
}

/** A copy that needs no style sheet. */
export function withOwnStyles(original: Element): SVGElement {
  const style = getComputedStyle(original);
  const own = [...original.attributes].filter(
    ({ name }) => !/^(class|style|role|aria-.*)$/.test(name),
  );
  const styles = STYLES.filter(
    (name) => original.localName === "text" || !/^(font|text)/.test(name),
  );
  const children = [...original.childNodes]
    .filter((child) => !(child instanceof Element && child.matches(".draggable")))
    .map((child) => (child instanceof Element ? withOwnStyles(child) : (child.textContent ?? "")));
  return element(
    original.localName,
    Object.fromEntries([
      ...own.map(({ name, value }) => [name, value]),
      ...styles.map((name) => [name, style.getPropertyValue(name)]),
    ]),
    ...children,
  );
}
