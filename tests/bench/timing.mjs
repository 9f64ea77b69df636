/** Each side runs until it has used this many milliseconds or this many runs. The fastest run counts. */
export const LIMITS = { budget: 500, mostRuns: 40 };

export function fastest(run) {
  let [least, spent, result] = [Number.POSITIVE_INFINITY, 0, undefined];
  for (let runs = 0; runs < LIMITS.mostRuns && spent < LIMITS.budget; runs++) {
    const start = performance.now();
    result = run();
    const time = performance.now() - start;
    least = Math.min(least, time);
    spent += time;
  }
  return [least, result];
}

export const figure = (value) =>
  value.toLocaleString("en", { maximumSignificantDigits: value < 100 ? 2 : 3 });

export function printRow(...cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHead(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map((_, place) => (place ? "--:" : "---")));
}
