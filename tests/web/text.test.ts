import { readdirSync, readFileSync } from "node:fs";
import { catalog } from "virtual:catalog";
import en from "virtual:lessons/en";
import ko from "virtual:lessons/ko";
import pt from "virtual:lessons/pt";
import zh from "virtual:lessons/zh";
import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { MODEL_FAMILIES, SAMPLER_FAMILIES } from "../../formats/families.js";
import { MODELS, SAMPLERS } from "../../formats/python/counterparts.js";
import { chainId, readyChains } from "../../formats/scene.js";
import { readTyped } from "../../formats/typed-value.js";

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

const english = Object.assign({}, ...filesIn("web/kit/text/en", /\.json$/).map(JSON.parse));
const missing = (keys) => keys.filter((key) => !(key in english));

test("every message that the page names exists", () => {
  const source = filesIn("web", /\.tsx?$/).join("\n");
  expect(
    missing([...source.matchAll(/\b(?:t|rich)\(\s*"([\w.-]+)"/g)].map(([, key]) => key)),
  ).toEqual([]);
  expect(
    missing([...JSON.stringify(en).matchAll(/#term=(\w+)/g)].map(([, id]) => `term.${id}.about`)),
  ).toEqual([]);
});

test("the menus' families hold every method once", () => {
  const listed = (families) => Object.values(families).flat().toSorted();
  expect(listed(SAMPLER_FAMILIES)).toEqual(readyChains.slice(1).map(chainId).toSorted());
  expect(listed(MODEL_FAMILIES)).toEqual(catalog.models.map(({ id }) => id).toSorted());
  expect(
    missing(Object.keys({ ...SAMPLER_FAMILIES, ...MODEL_FAMILIES }).map((id) => `family.${id}`)),
  ).toEqual([]);
});

test.each([
  ["5,000", "point", false, 5000],
  ["5.000", "comma", false, 5000],
  ["0,25", "point", false, 0.25],
  ["1 : 4", "point", false, 0.25],
  ["1 em 20", "comma", true, 0.05],
  ["1:99", "point", true, 0.01],
  ["1 in 99", "point", true, 0.0101],
  ["2.5", "point", true, 0.025],
  ["７％", "point", true, 0.07],
  ["-3e2", "point", false, -300],
  ["lots", "point", false, Number.NaN],
])("%s, typed by a writer of the decimal %s, is read", (text, decimal, isShare, value) => {
  expect(readTyped(text, decimal, isShare)).toBe(value);
});

test("every method has its words and its Python", async () => {
  const lab = await load();
  const { shapes, samplers, models } = catalog;
  const stages = samplers.flatMap(
    ({ id }) => lab.points({ data: { overlap: 0.7 }, samplers: [{ method: id }] }).steps[0].stages,
  );
  const keys = [
    ...shapes.map(({ id }) => `shape.${id}`),
    ...samplers.flatMap(({ id }) => [`sampler.${id}`, `sampler.${id}.about`]),
    ...models.flatMap(({ id }) => [`model.${id}`, `model.${id}.about`]),
    ...stages.flatMap(({ id }) => [`stage.${id}`, `stage.${id}.about`]),
  ];
  expect(missing(keys)).toEqual([]);
  for (const { id, parameters } of [...shapes, ...samplers, ...models]) {
    for (const { name } of parameters)
      expect(missing([`parameter.${name}`, `parameter.${id}.${name}`]).length, name).toBeLessThan(
        2,
      );
  }
  expect(Object.keys(SAMPLERS)).toEqual(samplers.map(({ id }) => id));
  expect(Object.keys(MODELS)).toEqual(models.map(({ id }) => id));
});

const partsOf = (text, pattern) => [...text.matchAll(pattern)].map(([part]) => part).toSorted();

describe.each(Object.entries({ pt, zh, ko }))("the translation %s", (id, lessons) => {
  test("has every message, with the same placeholders and bold parts", () => {
    const own = JSON.parse(readFileSync(`web/kit/text/${id}.json`, "utf8"));
    const shapeOf = (messages) =>
      Object.fromEntries(
        Object.entries(messages).map(([key, text]) => [key, partsOf(text, /\{[\w:]+\}|\*\*|\|/g)]),
      );
    expect(shapeOf(own)).toEqual(shapeOf(english));
  });

  test("has every lesson and step, with the same numbers, terms and options, and no figures", () => {
    const shapeOf = ({ text, after, options, answer }) => ({
      answer,
      options: options.length,
      parts: [text, after].map((html) =>
        partsOf(html, /\{\{.*?\}\}|#term=\w+|<math|\*\*|<strong>/g),
      ),
    });
    const shapesOf = (all) => all.map((lesson) => [lesson.id, lesson.steps.map(shapeOf)]);
    expect(shapesOf(lessons)).toEqual(shapesOf(en));
    expect(lessons.flatMap(({ steps }) => steps.filter(({ figure }) => figure))).toEqual([]);
  });
});
