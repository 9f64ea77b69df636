// The single file's own text, and the scene that a saved copy of it opens on.

const SCENE_TAG = 'meta[name="skewlab-scene"]';

export const savedLink = document.querySelector(SCENE_TAG)?.getAttribute("content") ?? "";

export const isSingleFile = import.meta.env.MODE === "single";

/** Taken before anything is drawn. */
const pristineHead = isSingleFile
  ? [...document.head.children].filter((each) => !each.matches(SCENE_TAG))
  : [];

/** The whole product as one file that opens on a link. */
export async function copyOpeningOn(link: string): Promise<string> {
  const tag = Object.assign(document.createElement("meta"), {
    name: "skewlab-scene",
    content: link,
  });
  let html = `<!doctype html><html lang="en"><head>${pristineHead.map((each) => each.outerHTML).join("")}</head><body></body></html>`;
  if (!isSingleFile) {
    const response = await fetch("skewlab.html");
    if (!response.ok) throw { code: "no-single-file", message: "" };
    html = await response.text();
  }
  return html.replace("<title>", () => `${tag.outerHTML}<title>`);
}
