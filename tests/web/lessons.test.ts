import english from "virtual:lessons/en";
import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { linkOf, PLACEHOLDER } from "../../formats/lessons/lesson.js";
import { holds, namesIn, readingOf, splitVariant } from "../../formats/lessons/readings.js";
import { readLink } from "../../formats/link.js";

const lab = await load();
const OTHER_SEEDS = [2, 3, 4, 5, 6, 7];

/** Reads a step's numbers, with more keys laid over its scenes. */
const readerOf = (lesson, step, more) => (name) => {
  const [variant, own] = splitVariant(name, step.figure.with);
  const link = linkOf(lesson, step, more, variant);
  const opened = readLink(link);
  expect(opened.ignored, link).toEqual([]);
  const { call, read } = readingOf(own, opened);
  return read(lab[call.name](...call.args));
};

const evidence = (condition, read) => `${condition}: ${namesIn(condition).map(read)}`;

describe.each(english)("$id", (lesson) => {
  test("asks for a prediction, cites its sources, and ends in a challenge", () => {
    expect(lesson.steps.some(({ options, answer }) => options[answer])).toBe(true);
    expect(lesson.sources).toMatch(/\(\d{4}\)/);
    expect(lesson.steps.at(-1).figure.goal.length).toBeGreaterThan(0);
  });

  test.each(lesson.steps)("$title", (step) => {
    const { claims = [], general = [], goal, solution } = step.figure;
    const read = readerOf(lesson, step);
    for (const [, name] of [step.text, step.after].join().matchAll(PLACEHOLDER)) {
      expect.soft(read(name), name).not.toBeNaN();
    }
    for (const claim of [...claims, ...general]) {
      expect.soft(holds(claim, read), evidence(claim, read)).toBe(true);
    }
    for (const claim of general) {
      const failing = OTHER_SEEDS.filter(
        (seed) => !holds(claim, readerOf(lesson, step, `seed=${seed}`)),
      );
      expect.soft(failing.length, `${claim} fails on seeds ${failing}`).toBeLessThanOrEqual(1);
    }
    if (!goal) return;
    expect
      .soft(
        goal.every((condition) => holds(condition, read)),
        "it starts solved",
      )
      .toBe(false);
    const solved = readerOf(lesson, step, solution);
    for (const condition of goal)
      expect.soft(holds(condition, solved), evidence(condition, solved)).toBe(true);
  });
});

test("a condition is sums of products on both sides of a sign", () => {
  const read = (name) => ({ a: 2, "then.b": 5 })[name];
  expect(
    ["2 * a + 0.5 < then.b", "a + 3 = then.b", "a > then.b", "a < 2"].map((each) =>
      holds(each, read),
    ),
  ).toEqual([true, true, false, false]);
});
