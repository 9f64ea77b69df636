// The channel to the page around this one: scenes come in, and results and the user's work go out.

import { batch, computed, effect, signal } from "@preact/signals";
import type { OwnTable } from "../../../formats/document";
import type { FrameMessage, HostMessage, Work } from "../../../formats/embedding";
import { writeLink } from "../../../formats/link";
import { isRealTable, wholeLink } from "../../../formats/real/link";
import type { Scene } from "../../../formats/scene";
import { sampler } from "../../../formats/scene";
import type { View } from "../../../formats/view";
import type { Scene as SceneObject } from "../../../wasm/index";
import { isStarted } from "../../kit/frame";
import { own, scene } from "../../state/document";
import { partialRound, points, results } from "../../state/engine/answers";
import { fetchNamedTable } from "../../state/named-table";
import { linkTrouble, openLink, restore, snapshot } from "../../state/opening";
import { fullLink, shortLink } from "../../state/place";
import { ownTable } from "../../state/table";
import { running } from "../../state/tournament";

/** Of the scene that was given last. */
const turn = signal(0);
let newest: HostMessage | undefined;

/** The API's defaults fill in what a scene object leaves out. */
function linkOf({
  data,
  samplers = [],
  model,
  decision = {},
  edits = [],
  seed = 1,
  view = {},
}: SceneObject): string {
  const spelled = {
    seed,
    data: data === null ? null : { shape: "blobs", ...data },
    edits,
    samplers: samplers.map((each) => {
      const method = each.method ?? "smote";
      return { ...sampler(method), ...each, method };
    }),
    model: { model: "logistic", ...model },
    decision,
  };
  return writeLink(spelled as Scene, view as View);
}

function receive(message: HostMessage, port: MessagePort): void {
  try {
    batch(() => {
      if (message.work) restore(message.work.snapshot);
      else openLink(typeof message.scene === "string" ? message.scene : linkOf(message.scene));
      turn.value = message.turn;
    });
  } catch (cause) {
    const error = { code: "bad-scene", message: `This is not a scene: ${cause}` };
    turn.value = -1;
    port.postMessage({
      turn: message.turn,
      result: { scene: null, link: "", results: null, error, ignored: [] },
    });
  }
}

/** Nothing is said of a turn until its table has come. */
function receiveWithTable(message: HostMessage, port: MessagePort): void {
  const link = typeof message.scene === "string" ? message.scene : "";
  const arrival = fetchNamedTable(message.work?.snapshot ?? { link }, message.work !== undefined);
  newest = message;
  if (!arrival) {
    receive(message, port);
    return;
  }
  turn.value = -1;
  void arrival.then((isHere) => isHere && newest === message && receive(message, port));
}

const sceneLink = computed(() => wholeLink(scene.value));

const isPrivate = (table?: OwnTable): boolean => table !== undefined && !isRealTable(table);

function result(): object | undefined {
  const [value, args, error] = [results.value, results.args, points.error ?? results.error];
  // Even a curve tells something of a user's own table, so nothing about one is sent.
  if (results.stale || isPrivate(ownTable.value) || (!value && !error)) return undefined;
  return {
    // The scene of these very results, which may be those of an earlier round.
    scene: value && !error ? args?.[0] : scene.peek(),
    round: partialRound.peek(),
    link: sceneLink.value,
    results: error ? null : value,
    error: error ?? null,
    ignored: linkTrouble.peek()?.ignored ?? [],
  };
}

function work(): Omit<Work, "isAsGiven"> | undefined {
  if (running.value) return undefined;
  if (!isPrivate(own.present.table))
    return { snapshot: snapshot(), shortLink: shortLink.value, fullLink: fullLink.value };
  const link = "shape=table";
  return { snapshot: { link }, shortLink: link, fullLink: link };
}

let disconnect = (): void => {};

export function connect(port: MessagePort, first: HostMessage): void {
  disconnect();
  const send = (part: { result: object } | { work: Work }): void =>
    port.postMessage({ turn: turn.value, ...part } satisfies FrameMessage);
  port.onmessage = ({ data }) => receiveWithTable(data, port);
  receiveWithTable(first, port);
  let reportedTurn: number | undefined;
  const stops = [
    effect(() => {
      const found = isStarted.value && result();
      if (found) send({ result: found });
    }),
    effect(() => {
      const found = work();
      if (found) send({ work: { ...found, isAsGiven: turn.value !== reportedTurn } });
      reportedTurn = turn.value;
    }),
  ];
  disconnect = () => {
    for (const end of stops) end();
  };
}
