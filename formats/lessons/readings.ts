// The numbers that a lesson can name, and the conditions that it can set on them.

import type { Args, Call, CallName, Result } from "../calls";
import type { UserDocument } from "../document";
import { T4_COUNTS } from "./t4";

export interface Reading {
  call: Call;
  read(result: unknown): number;
}

type Numbers = Record<string, unknown>;

function reading<Name extends CallName>(
  name: Name,
  args: Args<Name>,
  key: string,
  numbersOf: (result: Result<Name>) => Numbers,
): Reading {
  return {
    call: { name, args },
    read(result) {
      const value = numbersOf(result as Result<Name>)[key];
      if (typeof value !== "number")
        throw new Error(`"${key}" is not a number that ${name} gives.`);
      return value;
    },
  };
}

const ofOutcome = (outcome: Result<"outcome"> | null): Numbers => ({
  ...outcome?.measures,
  ...outcome?.confusion,
  threshold: outcome?.threshold,
  average: outcome && (outcome.measures.precision + outcome.measures.recall) / 2,
});

/** `recall`, or a source and a name such as `baseline.recall`: docs/lessons.md lists them. */
export function readingOf(
  name: string,
  { scene, view }: Pick<UserDocument, "scene" | "view">,
): Reading {
  const [key, source = "treatment"] = name.split(".").reverse();
  switch (source) {
    case "treatment":
    case "baseline":
    case "tunedBaseline":
    case "best":
      return reading("results", [scene], key, (results) => ({
        ...ofOutcome(results[source]),
        prevalence: results.prevalence,
      }));
    case "points":
      return reading("points", [scene], key, ({ marks, kept, children, intruderShare }) => ({
        ...Object.fromEntries(Object.entries(marks).map(([mark, rows]) => [mark, rows.length])),
        ...kept,
        rows: kept.majority + kept.minority,
        new: children.gap.length,
        intruders: intruderShare,
      }));
    case "honest":
    case "leaky":
      return reading("leakage", [scene], key, (result) => ({
        ...ofOutcome(result[source]),
        share: result.leakedShare,
      }));
    case "calibration":
    case "corrected":
      return reading("calibration", [scene], key, (result) => ({
        ...result[source === "corrected" ? source : "treatment"],
      }));
    case "rounds":
      return reading("portrait", [scene], key, ({ rounds }) =>
        Object.fromEntries(
          Object.entries(rounds).map(([column, values]) => [column, values.at(-1)]),
        ),
      );
    case "test":
      return reading(
        "diagnose",
        [T4_COUNTS, { deployment: scene.decision.deployment }],
        key,
        ({ bands, ...whole }) => {
          const { measures, ...band } = bands[Math.min(Number(view.cutoff ?? 1), bands.length) - 1];
          return { ...whole, ...band, ...measures };
        },
      );
    default:
      throw new Error(`"${source}" in "${name}" is no source of numbers.`);
  }
}

/** A name may begin with one of the step's other scenes, as in `then.recall`. */
export function splitVariant(
  name: string,
  variants: Record<string, string> = {},
): [keys: string | undefined, name: string] {
  const [first, ...rest] = name.split(".");
  return Object.hasOwn(variants, first) ? [variants[first], rest.join(".")] : [undefined, name];
}

export const namesIn = (condition: string): string[] =>
  condition.split(" ").filter((word) => /^[a-z]/i.test(word));

/** Such as `then.recall > 2 * recall + 0.1`, with spaces between its parts. `=` allows for rounding. */
export function holds(condition: string, numberOf: (name: string) => number): boolean {
  const [left, sign, right] = condition.split(/ ([<>=]) /);
  const productOf = (term: string): number =>
    term
      .split(" * ")
      .reduce(
        (product, word) => product * (/^[a-z]/i.test(word) ? numberOf(word) : Number(word)),
        1,
      );
  const sumOf = (side: string): number =>
    side.split(" + ").reduce((sum, term) => sum + productOf(term), 0);
  const lead = sumOf(left) - sumOf(right);
  return { "<": lead < 0, ">": lead > 0 }[sign] ?? Math.abs(lead) < 1e-9;
}
