import { load } from "skewlab";
import { describe, expect, test } from "vitest";
import { close, codes, reference } from "./support";

const lab = await load();
const peer = reference("mixed");
const count = (length, value) => Array.from({ length }, (_, row) => value(row));
const category = (name, levels) => ({ name, levels: count(levels, String) });
const columns = [{ name: "a" }, { name: "b" }, category("c", 4), category("d", 3), { name: "e" }];
const mixed = { x: peer.x, y: peer.y, features: 5, columns, times: count(240, (row) => row) };

function on(table, rest = {}) {
  lab.keepTable("it", table);
  return { data: { table: "it" }, ...rest };
}

const fromRows = (rows, y, rest = {}) => ({ x: rows.flat(), y, features: rows[0].length, ...rest });
const rowsOf = ({ x, features }) =>
  count(x.length / features, (row) => [...x.slice(row * features, (row + 1) * features)]);
const smote = { samplers: [{ method: "smote" }] };
const neighborsOf = (scene) =>
  lab.points(scene).steps[0].stages.find(({ id }) => id === "find-neighbors");

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

describe("mixed columns", () => {
  test.each(["logistic", "gaussian-nb"])("%s scores as scikit-learn's pipeline", (model) => {
    const { scores } = lab.testRows(on(mixed, { split: { by: "time" }, model: { model } }));
    expect([...scores]).toEqual(close([...count(40, () => Number.NaN), ...peer[model]], 5));
  });

  test("SMOTE finds SMOTENC's neighbours", () => {
    expect([...neighborsOf(on(mixed, smote)).links.rows]).toEqual(peer.neighbors);
  });

  test("with categories only, its neighbours are nearest by the value difference metric", () => {
    const rows = rowsOf(mixed).map((row) => row.slice(2));
    const { links } = neighborsOf(on(fromRows(rows, peer.y, { columns: columns.slice(2) }), smote));
    peer.valueDifferences.forEach((distances, place) => {
      const found = [...links.rows.slice(5 * place, 5 * place + 5)].map(
        (row) => distances[row / 5],
      );
      const nearest = distances.toSpliced(place, 1).sort((a, b) => a - b);
      expect(found).toEqual(close(nearest.slice(0, 5)));
    });
  });

  test("a child's level has most votes among its parent's neighbours", () => {
    const scene = on(mixed, smote);
    const made = lab.rows(scene);
    const rows = rowsOf(made);
    for (let child = 240; child < rows.length; child++) {
      const place = made.origin[child] / 5;
      const voters = peer.neighbors.slice(5 * place, 5 * place + 5);
      const votes = lab.votes(scene, child);
      for (const feature of [2, 3, 4]) {
        const ballots = voters.map((row) => rows[row][feature]);
        const tally = (level) => ballots.filter((each) => Object.is(each, level)).length;
        expect(tally(rows[child][feature])).toBe(Math.max(...ballots.map(tally)));
        const chosen = rows[child][feature];
        expect(votes[feature - 2]).toEqual({
          feature,
          chosen,
          ballots: Float64Array.from(ballots),
        });
      }
    }
    expect(rows.length).toBe(2 * 192);
  });

  test.each(lab.catalog().samplers)("$id makes no level that does not exist", ({ id }) => {
    const samplers = [{ method: id }, { method: "adasyn" }];
    const rows = rowsOf(lab.rows(on(mixed, { samplers })));
    for (const feature of [2, 3, 4]) {
      const levelsOf = (some) => new Set(some.map((row) => row[feature]));
      expect(levelsOf(rows)).toEqual(levelsOf(rowsOf(mixed)));
    }
  });

  test.each(lab.catalog().models.slice(1))("$id learns from a category", ({ id }) => {
    // The minority's level lies between the others, where no line through the codes could find it.
    const rows = count(150, (row) => [row % 5]);
    const y = rows.map(([level]) => Number(level === 2));
    const scene = on(fromRows(rows, y, { columns: [category("c", 5)] }), { model: { model: id } });
    expect(lab.outcome(scene).measures.rocAuc).toBe(1);
    expect(lab.explain(scene, 2, 2).score).toBeGreaterThan(lab.explain(scene, 3, 3).score);
  });

  test("no held-out row changes a median, a level or a scale", () => {
    const { scores, folds } = lab.testRows(on(mixed, smote));
    const rows = rowsOf(mixed);
    const [changed, others] = [folds[0].slice(0, 24), [...folds[0].slice(24)]];
    for (const row of changed) rows[row] = [Number.NaN, 1e9, 17, 23, rows[row][4]];
    const after = lab.testRows(on({ ...mixed, x: rows.flat() }, smote)).scores;
    expect(others.map((row) => after[row])).toEqual(others.map((row) => scores[row]));
    expect(after[folds[1][0]]).not.toBe(scores[folds[1][0]]);
  });

  test("past 50 levels, the rarest become one", () => {
    const rows = count(109, (row) => [row < 98 ? 11 + (row % 49) : row - 98]);
    const table = fromRows(
      rows,
      count(109, (row) => row % 2),
      { columns: [category("c", 60)] },
    );
    const [{ levels }] = lab.columns(on(table));
    expect([...levels]).toEqual([...count(49, (level) => 11 + level), Number.POSITIVE_INFINITY]);
  });

  test("a column is summed up by class", () => {
    const [, b, c] = lab.columns(on(mixed));
    const minority = rowsOf(mixed).filter((_, row) => peer.y[row]);
    expect(b.missing).toBeCloseTo(35 / 240);
    const shares = count(4, (level) => minority.filter((row) => row[2] === level).length / 48);
    expect([...c.minority]).toEqual(close(shares));
  });

  test("shuffling the one column that tells the class loses all but chance, and it is named", () => {
    const random = seeded(5);
    const y = count(2000, (row) => Number(row % 10 === 0));
    const rows = y.map((label) => [random(), label + random() / 2]);
    const scene = on(fromRows(rows, y, { columns: [{ name: "noise" }, { name: "refund" }] }));
    expect([...lab.importance(scene)]).toEqual(close([0, 0.9], 1));
    expect(lab.results(scene).notes).toMatchObject([{ code: "gives-away", column: "refund" }]);
    expect(codes(lab.results(on(mixed)))).toEqual([]);
  });

  test("infinite scores rank, and are refused as features", () => {
    const x = [Infinity, Infinity, 3, 2, 1, -Infinity];
    const scene = on({ x, y: [1, 0, 1, 0, 0, 0], features: 1 });
    const { treatment, histogram } = lab.results({ data: { table: "it", scores: 0 } });
    expect(treatment.measures.rocAuc).toBeCloseTo(6.5 / 8);
    expect([histogram.from, histogram.to]).toEqual([1, 3]);
    const { xy } = lab.points({ data: { table: "it", scores: 0 } });
    expect([xy[0], xy[10]]).toEqual([3, 1]);
    expect(() => lab.results(scene)).toThrow(/row 0, feature 0/);
  });
});

describe("splits", () => {
  /** Five alike visits of each patient, whose class is pure noise. */
  function visits(seed) {
    const random = seeded(seed);
    const patients = count(200, () => ({ x: count(4, random), label: Number(random() < 0.2) }));
    const groups = count(1000, (row) => row % 200);
    const rows = groups.map((id) => patients[id].x.map((value) => value + random() / 1000));
    return fromRows(
      rows,
      groups.map((id) => patients[id].label),
      { groups },
    );
  }

  test.each([11, 12, 13])("no group is on both sides, and the minority is even (%i)", (seed) => {
    const table = visits(seed);
    const { folds, training } = lab.testRows(on(table, { seed }));
    folds.forEach((rows, fold) => {
      const tested = new Set([...rows].map((row) => table.groups[row]));
      expect(training[fold].filter((row) => tested.has(table.groups[row]))).toHaveLength(0);
      expect(rows.length + training[fold].length).toBe(1000);
    });
    const minority = folds.map((rows) => rows.filter((row) => table.y[row]).length);
    expect(Math.max(...minority) - Math.min(...minority)).toBeLessThanOrEqual(5);
  });

  test("noise scores as chance by default, in results, tuning and bands", () => {
    const scene = on(visits(14), { model: { model: "knn" }, decision: { rule: "f1" } });
    expect(lab.outcome({ ...scene, split: { by: "folds" } }).measures.rocAuc).toBeGreaterThan(0.98);
    const { rocAuc, f1 } = lab.outcome(scene).measures;
    expect(Math.abs(rocAuc - 0.5)).toBeLessThan(0.1);
    expect(f1).toBeLessThan(0.45);
    expect(lab.band(scene).high.rocAuc).toBeLessThan(0.7);
  });

  test.each([21, 22, 23])("each block of time is tested by all its past (%i)", (seed) => {
    const random = seeded(seed);
    const times = count(240, (row) => (row % 50 === 1 ? Number.NaN : Math.floor(30 * random())));
    const scene = on({ ...mixed, times }, { split: { by: "time" } });
    const { folds, training } = lab.testRows(scene);
    expect(folds).toHaveLength(5);
    folds.forEach((rows, fold) => {
      const own = [...rows].map((row) => times[row]);
      const during = (from, to) =>
        [...times.keys()].filter((row) => times[row] >= from && times[row] <= to);
      expect([...training[fold]]).toEqual(during(0, Math.min(...own) - 1));
      expect([...rows]).toEqual(during(Math.min(...own), Math.max(...own)));
    });
    expect(lab.results(scene).notes).toMatchObject([{ code: "untimed-rows", count: 5 }]);
  });

  test("a threshold is tuned on the past alone", () => {
    const scene = { split: { by: "time" }, decision: { rule: "f1" } };
    const { thresholds } = lab.outcome(on(mixed, scene));
    const x = peer.x.map((value, i) => (i >= 5 * 120 && i % 5 === 0 ? -value : value));
    const after = lab.outcome(on({ ...mixed, x }, scene)).thresholds;
    expect(after.slice(0, 3)).toEqual(thresholds.slice(0, 3));
    expect(after.slice(3)).not.toEqual(thresholds.slice(3));
  });

  test("a split that the table cannot have names the cause", () => {
    const judge = (facts, by) => () => lab.results(on({ ...mixed, ...facts }, { split: { by } }));
    expect(judge({}, "group")).toThrow(/needs a table with such a column/);
    expect(judge({ groups: count(240, (row) => row % 2) }, "group")).toThrow(/groups allow 2/);
    expect(judge({ times: peer.y }, "time")).toThrow(/three stretches of time/);
  });
});
