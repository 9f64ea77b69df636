// The single file's own text, and the scene that a saved copy of it opens on.

const SCENE_TAG = 'meta[name="skewlab-scene"]';
const TABLE_TAG = 'meta[name="skewlab-table"]';

const contentOf = (tag: string): string =>
  document.querySelector(tag)?.getAttribute("content") ?? "";
const savedLink = (): string => contentOf(SCENE_TAG);

/** Packed. Empty, unless whoever saved this copy chose to put their table in it. */
export const savedTable = (): string => contentOf(TABLE_TAG);

export const isSingleFile = import.meta.env.MODE === "single";

let pristine = "";

/** To be called before anything is drawn. */
export function rememberSource(): void {
  if (!isSingleFile) return;
  const head = [...document.head.children].filter(
    (each) => !each.matches(`${SCENE_TAG}, ${TABLE_TAG}`),
  );
  pristine = `<!doctype html><html lang="en"><head>${head.map((each) => each.outerHTML).join("")}</head>${document.body.outerHTML}</html>`;
}

/** The whole product as one file that opens on a link, and on a packed table if one is given. */
export async function copyOpeningOn(link: string, table?: string): Promise<string> {
  const tagOf = (name: string, content: string): string =>
    Object.assign(document.createElement("meta"), { name, content }).outerHTML;
  const tags = tagOf("skewlab-scene", link) + (table ? tagOf("skewlab-table", table) : "");
  let html = pristine;
  if (!isSingleFile) {
    const response = await fetch("skewlab.html");
    if (!response.ok) throw { code: "no-single-file", message: "" };
    html = await response.text();
  }
  return html.replace("<title>", () => `${tags}<title>`);
}

/** A frame's name carries its link too, since a host that inlines the file drops the address. */
export function givenLink(): string {
  const named = window.name.startsWith("skewlab#") ? window.name.replace("skewlab#", "") : "";
  return location.hash.slice(1) || named || savedLink();
}
