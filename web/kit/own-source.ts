// The single file's own text, and the scene that a saved copy of it opens on.

const SCENE_TAG = 'meta[name="skewlab-scene"]';

const savedLink = (): string => document.querySelector(SCENE_TAG)?.getAttribute("content") ?? "";

export const isSingleFile = import.meta.env.MODE === "single";

let pristine = "";

/** To be called before anything is drawn. */
export function rememberSource(): void {
  if (!isSingleFile) return;
  const head = [...document.head.children].filter((each) => !each.matches(SCENE_TAG));
  pristine = `<!doctype html><html lang="en"><head>${head.map((each) => each.outerHTML).join("")}</head>${document.body.outerHTML}</html>`;
}

/** The whole product as one file that opens on a link. */
export async function copyOpeningOn(link: string): Promise<string> {
  const tag = Object.assign(document.createElement("meta"), {
    name: "skewlab-scene",
    content: link,
  });
  let html = pristine;
  if (!isSingleFile) {
    const response = await fetch("skewlab.html");
    if (!response.ok) throw { code: "no-single-file", message: "" };
    html = await response.text();
  }
  return html.replace("<title>", () => `${tag.outerHTML}<title>`);
}

/** A frame's name carries its link too, since a host that inlines the file drops the address. */
export function givenLink(): string {
  const named = window.name.startsWith("skewlab#") ? window.name.replace("skewlab#", "") : "";
  return location.hash.slice(1) || named || savedLink();
}
