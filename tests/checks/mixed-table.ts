// A table with numbers, categories and gaps, each of which says a little about the class.

export function mixedTable({
  rows = 600,
  numbers = 3,
  /** Of each category. One of two levels is given as numbers, which the core must take as a category. */
  levels = [4, 2, 7],
  gaps = 0.08,
  hasGroups = false,
  hasTimes = false,
} = {}) {
  let state = 12345;
  const next = (): number => {
    state = (Math.imul(state ^ (state >>> 15), 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const y = Uint8Array.from({ length: rows }, () => Number(next() < 0.2));
  const number = (place: number) => ({
    name: `number ${place}`,
    draw: (label: number) => (next() + next() + next() + 0.4 * label) * 10 ** place,
  });
  const category = (count: number) => ({
    name: `category of ${count}`,
    ...(count > 2 && { levels: Array.from({ length: count }, (_, level) => `level ${level}`) }),
    draw: (label: number) => Math.floor(count * next() ** (label ? 1 : 1.8)) * (count > 2 ? 1 : 7),
  });
  const columns = Array.from({ length: numbers }, (_, place) => number(place)).toSpliced(
    1,
    0,
    ...levels.map(category),
  );
  const x = Float64Array.from({ length: rows * columns.length }, (_, place) => {
    const [row, column] = [Math.floor(place / columns.length), place % columns.length];
    // The first column is whole, so that no two rows are alike.
    return column > 0 && next() < gaps ? Number.NaN : columns[column].draw(y[row]);
  });
  const each = (value: () => number): Float64Array => Float64Array.from(y, value);
  return {
    x,
    y,
    features: columns.length,
    columns: columns.map(({ draw: _, ...column }) => column),
    ...(hasGroups && { groups: each(() => Math.floor(next() * 70)) }),
    ...(hasTimes && { times: each(() => (next() < 0.03 ? Number.NaN : Math.floor(next() * 90))) }),
  };
}
