// Jobs that a view waits for. The page shows their progress, and can stop them.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Call, CallName, Reply } from "../../../formats/calls";
import { runJobs } from "./jobs";
import { attempts, STOPPED } from "./query";

export type Replies<Name extends CallName> = (Reply<Name> | undefined)[];

interface Errand {
  done: number;
  total: number;
  stop(): void;
}

export const errands = signal<Errand[]>([]);

/** Reports the replies so far, by the place of their calls, until it is told to end. */
export function runErrand<Name extends CallName>(
  calls: Call<Name>[],
  onReplies: (replies: Replies<Name>) => void,
): () => void {
  const controller = new AbortController();
  let replies: Replies<Name> = calls.map(() => undefined);
  const list = (isListed: boolean): void => {
    const others = errands.peek().filter((each) => each.stop !== stop);
    const done = replies.filter(Boolean).length;
    errands.value = isListed ? [...others, { done, total: calls.length, stop }] : others;
  };
  const end = (): void => {
    controller.abort();
    list(false);
  };
  const stop = (): void => {
    end();
    onReplies(replies.map((reply) => reply ?? { error: STOPPED }));
  };
  const receive = (reply: Reply<Name>, place: number): void => {
    replies = replies.with(place, reply);
    list(true);
    onReplies(replies);
  };
  list(calls.length > 0);
  void runJobs(calls, receive, controller.signal).then(end);
  return end;
}

/** Other calls start afresh. */
export function useErrand<Name extends CallName>(calls: Call<Name>[]): Replies<Name> {
  const key = JSON.stringify([attempts.value, calls]);
  const [state, setState] = useState({ key, replies: [] as Replies<Name> });
  useEffect(
    () => runErrand<Name>(JSON.parse(key)[1], (replies) => setState({ key, replies })),
    [key],
  );
  return state.key === key ? state.replies : [];
}
