// What there is to draw: the engine's record, replayed up to some stage.
import type { Points, Stage, TestPoints } from "../../../wasm/index";
import { ROLES, type Role } from "./markers";

export interface Layer {
  role: Role;
  rows: Int32Array;
}

export interface Picture {
  xy: Float64Array;
  layers: Layer[];
  /** Pairs of rows between which synthetic rows lie. */
  segments: number[];
  /** How many copies each row has. */
  copies: Map<number, number>;
}

export const stagesOf = (points: Points): Stage[] => points.steps.flatMap(({ stages }) => stages);

const CODE = Object.fromEntries(ROLES.map((role, code) => [role, code])) as Record<Role, number>;
const UNBORN = ROLES.length;
const COPY = ROLES.length + 1;
/** More would only be a blur. */
const MOST_SEGMENTS = 4000;

function layersOf(codes: Uint8Array): Layer[] {
  const counts = new Int32Array(COPY + 1);
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++;
  const lists = Array.from(counts, (count) => new Int32Array(count));
  for (let row = codes.length - 1; row >= 0; row--) lists[codes[row]][--counts[codes[row]]] = row;
  return ROLES.map((role, code) => ({ role, rows: lists[code] })).filter(({ rows }) => rows.length);
}

/** Gives the first `visited` rows of a stage the look that it leaves them with. */
function replay(points: Points, stage: Stage, visited: number, codes: Uint8Array): void {
  const { y, inputRows, children } = points;
  const { order, effect } = stage;
  const seen = visited < order.length ? new Uint8Array(y.length) : undefined;
  for (let i = 0; i < visited; i++) {
    const row = order[i];
    const isReal = row < inputRows;
    if (seen) seen[row] = 1;
    if (effect === "create") {
      codes[row] = children.neighbor[row - inputRows] < 0 ? COPY : CODE.synthetic;
    } else if (effect === "remove") {
      codes[row] = isReal && y[row] === 1 ? CODE.removedMinority : CODE.removed;
    } else if (effect === "keep" && codes[row] === CODE.majority) {
      codes[row] = CODE.kept;
    }
  }
  for (const [name, rows] of Object.entries(stage.marks)) {
    if (!(name in CODE)) continue;
    for (const row of rows) {
      if (row < inputRows && (!seen || seen[row])) codes[row] = CODE[name as Role];
    }
  }
}

export interface Moment {
  stage: number;
  visited: number;
}

/** Without a moment, the finished resampling. */
export function pictureOf(points: Points, moment?: Moment, marksIntruders = false): Picture {
  const { xy, y, inputRows, children } = points;
  const codes = new Uint8Array(y.length).fill(UNBORN);
  for (let row = 0; row < inputRows; row++) codes[row] = y[row] ? CODE.minority : CODE.majority;
  stagesOf(points).forEach((stage, place) => {
    // Being kept is worth a mark only while the others are still to go.
    if (moment ? place > moment.stage : stage.effect === "keep") return;
    replay(points, stage, place === moment?.stage ? moment.visited : stage.order.length, codes);
  });

  const copies = new Map<number, number>();
  const segments = new Set<number>();
  const hasSegments = children.parent.length <= MOST_SEGMENTS;
  for (let child = 0; child < children.parent.length; child++) {
    const code = codes[inputRows + child];
    let parent = children.parent[child];
    if (code === COPY) {
      while (codes[parent] === COPY) parent = children.parent[parent - inputRows];
      copies.set(parent, (copies.get(parent) ?? 0) + 1);
    } else if (code === CODE.synthetic && hasSegments) {
      segments.add(parent * y.length + children.neighbor[child]);
    }
  }
  for (const row of marksIntruders ? points.intruders : []) {
    if (codes[row] === CODE.synthetic) codes[row] = CODE.intruders;
  }
  return {
    xy,
    layers: layersOf(codes),
    segments: [...segments].flatMap((pair) => [Math.floor(pair / y.length), pair % y.length]),
    copies,
  };
}

const OUTCOMES: Role[] = ["cleared", "falseAlarm", "missed", "found"];

const outcomeOf = ({ y, flagged }: TestPoints, row: number): Role =>
  OUTCOMES[2 * y[row] + flagged[row]];

export function testPictureOf(test: TestPoints): Picture {
  const codes = test.y.map((_, row) => CODE[outcomeOf(test, row)]);
  return { xy: test.xy, layers: layersOf(codes), segments: [], copies: new Map() };
}
