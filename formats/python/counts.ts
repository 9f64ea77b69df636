// Bounds on the rows that reach a step of the pipeline, in any fold and after any random draw.
// Where they prove that the plain library call will do, the script needs no helper.

type Range = [least: number, most: number];

export interface Counts {
  minority: Range;
  majority: Range;
}

export const UNKNOWN: Counts = {
  minority: [1, Number.POSITIVE_INFINITY],
  majority: [1, Number.POSITIVE_INFINITY],
};

/** With one fold, the test rows are another sample, and nothing is held out. */
export function countsOf(labels: Uint8Array, folds: number): Counts {
  const trained = (rows: number): Range =>
    folds > 1 ? [rows - Math.ceil(rows / folds), rows - Math.floor(rows / folds)] : [rows, rows];
  const minority = labels.reduce((sum, label) => sum + label, 0);
  return { minority: trained(minority), majority: trained(labels.length - minority) };
}

const eachEnd = (at: (end: 0 | 1) => number): Range => [at(0), at(1)];

export const grown = ({ minority, majority }: Counts, ratio: number): Counts => ({
  minority: eachEnd((end) => Math.max(minority[end], Math.round(ratio * majority[end]))),
  majority,
});

export const shrunk = ({ minority, majority }: Counts, ratio: number): Counts => ({
  minority,
  majority: eachEnd((end) =>
    Math.min(majority[end], Math.max(1, Math.round(minority[end] / ratio))),
  ),
});

/** After a cleaner that removes at most `limit` rows of a class. */
export function cleaned(counts: Counts, both: boolean, limit = Number.POSITIVE_INFINITY): Counts {
  const less = ([least, most]: Range): Range => [least > limit ? least - limit : 1, most];
  return {
    minority: both ? less(counts.minority) : counts.minority,
    majority: less(counts.majority),
  };
}

export const fewestRows = ({ minority, majority }: Counts): number => minority[0] + majority[0];

/** The least that the minority falls short of a ratio, in rows. */
export const shortfall = ({ minority, majority }: Counts, ratio: number): number =>
  ratio * majority[0] - minority[1];

/** imbalanced-learn takes whichever class is smaller for the minority. */
export const isSmaller = (counts: Counts): boolean => shortfall(counts, 1) > 0;
