// What else in a document must change with its scene, so that the whole stays true.

import type { UserDocument } from "../../formats/document";
import type { Scene } from "../../formats/scene";
import { chainId, isTable } from "../../formats/scene";
import { reshelved } from "../../formats/shelf";
import { NAMES, patched } from "../../formats/view";
import type { Edit } from "../../wasm/index";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const added = (edits: Edit[]): number => edits.filter(({ index }) => index === undefined).length;
const erased = (edits: Edit[]): Edit[] => edits.filter(({ to }) => !to);

/** Whether the row that `point` names is still the same point. */
function keepsPoint({ scene: before, view, table }: UserDocument, after: Scene): boolean {
  const drawnFrom = ({ seed, data, edits }: Scene): unknown[] => [
    table ? data?.table : [seed, data],
    added(edits),
    erased(edits),
  ];
  if (!same(drawnFrom(before), drawnFrom(after))) return false;
  if (view.plot) return Boolean(table) || before.decision.deployment === after.decision.deployment;
  // The real rows come first. Those that a sampler makes are new after any change that reaches it.
  const { data, edits } = before;
  const realRows =
    (table?.data.y.length ?? Number(data?.points ?? 0)) + added(edits) - erased(edits).length;
  const madeFrom = ({ seed, samplers, edits: own }: Scene): unknown[] => [seed, samplers, own];
  return Number(view.point) < realRows || same(madeFrom(before), madeFrom(after));
}

/** The same document, if the scene is no other. `table` is needed only where it is new. */
export function revised(
  before: UserDocument,
  patch: Partial<Scene>,
  table = before.table,
): UserDocument {
  const scene = { ...before.scene, ...patch };
  if (same(scene, before.scene)) return before;
  const changed = (part: (of: Scene) => unknown): boolean => !same(part(scene), part(before.scene));
  const hasOtherTable = changed(({ data }) => data?.table);
  // Any other rule could let a new table's groups leak.
  const staysByTime = isTable(scene.data) && scene.split?.by === "time" && table?.data.times;
  if (hasOtherTable && !patch.split && !staysByTime) delete scene.split;
  const hasOtherPlane =
    hasOtherTable || changed(({ data }) => [data?.axes, data?.across, data?.up]);
  const hasOtherChapters =
    hasOtherTable || changed(({ samplers, model }) => [chainId(samplers), model.model]);
  return {
    scene,
    view: patched(reshelved(before.view, before.scene, scene), {
      ...(before.view.point && !keepsPoint(before, scene) && { point: "" }),
      ...(hasOtherChapters && { at: "" }),
      ...(hasOtherPlane && { zoom: "", spot: "" }),
      ...(hasOtherTable &&
        Object.fromEntries(["columns", "picture", ...NAMES].map((key) => [key, ""]))),
    }),
    table: isTable(scene.data) ? table : undefined,
    tournament: hasOtherTable ? undefined : before.tournament,
  };
}
