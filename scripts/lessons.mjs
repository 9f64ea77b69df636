// Turns lessons/<language>/*.md into modules at build time. docs/lessons.md has the format.
import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import temml from "temml";
import { parse } from "yaml";

const FOLDER = new URL("../lessons/", import.meta.url);
const FIGURE = /^```figure\n(.*?)^```$/ms;
const OPTION = /^- \[([ x])\] (.*)\n?/gm;

const markdown = new Marked({
  extensions: [
    {
      // CommonMark needs spaces around emphasis that ends in punctuation, and Chinese has none.
      name: "emphasis",
      level: "inline",
      start: (text) => text.indexOf("*"),
      tokenizer(text) {
        const [raw, stars, inner] = /^(\*\*?)([^*]+)\1/.exec(text) ?? [];
        return raw
          ? { type: stars === "*" ? "em" : "strong", raw, tokens: this.lexer.inlineTokens(inner) }
          : undefined;
      },
    },
    {
      name: "math",
      level: "inline",
      start: (text) => text.indexOf("$"),
      tokenizer(text) {
        const [raw, fence, tex] = /^(\$\$?)([^$]+)\1/.exec(text) ?? [];
        return raw ? { type: "math", raw, tex, displayMode: fence === "$$" } : undefined;
      },
      // A strict content security policy allows no style attributes.
      renderer: ({ tex, displayMode }) =>
        temml
          .renderToString(tex, { displayMode, throwOnError: true })
          .replace(/ style="[^"]*"/g, ""),
    },
  ],
});

/**
 * @param {string} text
 * @returns {string}
 */
const html = (text) => markdown.parse(text.trim(), { async: false });

/**
 * @param {string} section a step's heading and all that follows it
 * @returns {import("../formats/lessons/lesson.js").Step}
 */
function stepOf(section) {
  const [title, ...lines] = section.replace(FIGURE, "").split("\n");
  const body = lines.join("\n");
  const options = [...body.matchAll(OPTION)];
  const last = options.at(-1);
  return {
    title,
    text: html(body.slice(0, options[0]?.index)),
    options: options.map(([, , text]) => markdown.parseInline(text, { async: false })),
    answer: options.findIndex(([, mark]) => mark === "x"),
    after: last ? html(body.slice(last.index + last[0].length)) : "",
    figure: parse(FIGURE.exec(section)?.[1] ?? "") ?? undefined,
  };
}

/**
 * @param {string} language
 * @returns {import("../formats/lessons/lesson.js").Lesson[]}
 */
export function lessonsOf(language) {
  const files = readdirSync(new URL(language, FOLDER)).filter((name) => name.endsWith(".md"));
  return files.sort().map((file) => {
    const text = readFileSync(new URL(`${language}/${file}`, FOLDER), "utf8").replace(
      /\r\n?/g,
      "\n",
    );
    const [opening, ...sections] = text.split(/^## /m);
    const [, title, summary, sources] =
      /^# ([^\n]+)\n+(.+?)\n\n(.*)$/s.exec(opening.replace(FIGURE, "").trimStart()) ?? [];
    if (!title)
      throw new Error(`lessons/${language}/${file} must begin with a title and a summary.`);
    return {
      id: file.replace(/^\d+-|\.md$/g, ""),
      title,
      summary: summary.replaceAll("\n", " "),
      sources: html(sources),
      scene: parse(FIGURE.exec(opening)?.[1] ?? "")?.scene,
      steps: sections.map(stepOf),
    };
  });
}

/** @returns {import("vite").Plugin} */
export function lessonModules() {
  const prefix = "virtual:lessons/";
  return {
    name: "lessons",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    load: (id) =>
      id.startsWith(`\0${prefix}`)
        ? `export default ${JSON.stringify(lessonsOf(id.slice(prefix.length + 1)))};`
        : undefined,
  };
}
