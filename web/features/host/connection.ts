// The channel to a <skewlab-playground>: scenes come in, and results go out.
import { computed, effect } from "@preact/signals";
import { writeLink } from "../../../formats/link";
import { isTable, type Scene as Spelled } from "../../../formats/scene";
import type { Scene } from "../../../wasm/index";
import { isStarted } from "../../kit/frame";
import { linkTrouble, openLink } from "../../state/address";
import { scene } from "../../state/document";
import { partialRound, points, results } from "../../state/engine/answers";

/** The API's defaults fill in what a scene object leaves out. */
function linkOf({
  data,
  samplers = [],
  model,
  decision = {},
  edits = [],
  seed = 1,
  view = {},
}: Scene): string {
  return writeLink({
    seed,
    data: data === null ? null : { shape: "blobs", ...data },
    edits,
    samplers: samplers.map((each) => ({ method: "smote", ...each })),
    model: { model: "logistic", ...model },
    decision,
    view,
  } as Spelled);
}

const link = computed(() => writeLink({ ...scene.value, view: {} }));

let disconnect = (): void => {};

export function connect(port: MessagePort, first?: string | Scene): void {
  disconnect();
  const open = (given: string | Scene): void =>
    openLink(typeof given === "string" ? given : linkOf(given));
  port.onmessage = ({ data }) => open(data);
  if (first) open(first);
  disconnect = effect(() => {
    if (!isStarted.value) return;
    const [value, args, error] = [results.value, results.args, points.error ?? results.error];
    const { view: _, ...now } = scene.peek();
    // Even a curve tells something of a user's own table, so nothing about one is sent.
    if (results.stale || isTable(now.data) || (args?.[0]?.data && "table" in args[0].data)) return;
    if (!value && !error) return;
    const ignored = linkTrouble.peek()?.ignored ?? [];
    port.postMessage({
      // The scene of these very results, which may be those of an earlier round.
      scene: value && !error ? args?.[0] : now,
      round: partialRound.peek(),
      link: link.value,
      results: error ? null : value,
      error: error ?? null,
      ignored,
    });
  });
}
