// An embed, as each kind of host wants it.

export interface Embed {
  /** The page's address, or a file's name, then the link's keys. */
  page: string;
  keys: string;
  title: string;
  /** At the width of the preview. */
  height: number;
}

const escaped = (text: string): string =>
  text.replace(/[&<>"'`{}]/g, (each) => (each === "&" ? "&amp;" : `&#${each.charCodeAt(0)};`));

function frame(
  { page, keys, title, height }: Embed,
  more = 'loading="lazy"',
  source = "src",
): string {
  const address = escaped(`${page}#${keys}`);
  return `<iframe ${source}="${address}" title="${escaped(title)}" width="100%" height="${height}" style="border: 0" allow="fullscreen" ${more}></iframe>`;
}

/** For hosts that run scripts: the frame takes the height that the figure reports. */
const FIT = `<script>addEventListener("message", ({ source, data }) => { for (const frame of document.querySelectorAll("iframe")) if (frame.contentWindow === source && data?.type === "skewlab:height") frame.height = data.height; });</script>`;

const fitted = (embed: Embed, more?: string): string => `${frame(embed, more)}\n${FIT}`;
const isRelative = ({ page }: Embed): boolean => !page.includes("://");

export const SNIPPETS: Record<string, (embed: Embed) => string> = {
  html: (embed) => fitted(embed),
  lms: (embed) => frame(embed),
  // With embed-resources, Quarto inlines a frame's file and drops the rest of its address. A site must stay outside.
  quarto: (embed) => {
    const more = isRelative(embed) ? `name="skewlab#${escaped(embed.keys)}"` : 'data-external="1"';
    return `\`\`\`{=html}\n${fitted(embed, more)}\n\`\`\``;
  },
  reveal: (embed) =>
    `<section>\n  ${frame({ ...embed, height: 640 }, "data-preload", "data-src")}\n</section>`,
  // A page of MkDocs is served from a folder of its own.
  mkdocs: (embed) => fitted(isRelative(embed) ? { ...embed, page: `../${embed.page}` } : embed),
  // A notebook's server will not let a file beside it run scripts, so the file goes into the frame.
  jupyter: (embed) =>
    isRelative(embed)
      ? [
          "import html, pathlib",
          "from IPython.display import HTML",
          "",
          `scene = '<meta name="skewlab-scene" content="${escaped(embed.keys)}">'`,
          `page = pathlib.Path("${embed.page}").read_text(encoding="utf-8").replace("<head>", "<head>" + scene, 1)`,
          `HTML(f'<div><iframe srcdoc="{html.escape(page)}" sandbox="allow-scripts" title="Skewlab" width="100%" height="${embed.height}" style="border: 0"></iframe></div>')`,
        ].join("\n")
      : `from IPython.display import IFrame\n\nIFrame(${JSON.stringify(`${embed.page}#${embed.keys}`)}, width="100%", height=${embed.height})`,
  element: ({ page, keys, title }) =>
    `<script src="${escaped(page.replace(/[^/]*$/, ""))}skewlab-element.js"></script>\n<skewlab-playground title="${escaped(title)}" scene="${escaped(keys)}"></skewlab-playground>`,
};
