// Long work that spreads over spare workers, and leaves the scene's own worker free.

import type { Args, Call, CallName, Reply, Result } from "../../../formats/calls";
import { clamp } from "../../kit/charts/scale";
import { tableById, tableIdOf } from "../table";
import { Engine } from "./engine";

const MOST_WORKERS = 6;
/** Each worker needs its own copy of a table. */
const MOST_VALUES_SHARED = 2e6;
/** A cancelled job gets this long to finish, which saves starting a new worker. */
const GRACE = 200;
/** An idle worker gives its memory back after this long. */
const IDLE = 5000;

const idle = new Map<Engine, ReturnType<typeof setTimeout>>();

function borrow(): Engine {
  const [engine = new Engine()] = idle.keys();
  clearTimeout(idle.get(engine));
  idle.delete(engine);
  return engine;
}

function giveBack(engine: Engine): void {
  const retire = (): void => {
    engine.stop();
    idle.delete(engine);
  };
  idle.set(engine, setTimeout(retire, IDLE));
}

/** Replies come in any order, and none comes after `signal` aborts. */
export async function runJobs<Name extends CallName>(
  calls: Call<Name>[],
  onReply: (reply: Reply<Name>, index: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const values = tableById(tableIdOf(calls[0]?.args[0]))?.data.x.length ?? 0;
  const workers =
    values > MOST_VALUES_SHARED ? 1 : clamp(navigator.hardwareConcurrency - 1, 2, MOST_WORKERS);
  let next = 0;
  const work = async (): Promise<void> => {
    const engine = borrow();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      timer = setTimeout(() => engine.stop(), GRACE);
    };
    signal.addEventListener("abort", cancel);
    while (next < calls.length && !signal.aborted) {
      const index = next++;
      const replies = await engine.ask([calls[index]]);
      if (replies && !signal.aborted) onReply(replies[0] as Reply<Name>, index);
    }
    signal.removeEventListener("abort", cancel);
    clearTimeout(timer);
    giveBack(engine);
  };
  await Promise.all(Array.from({ length: Math.min(workers, calls.length) }, work));
}

/** One call on a spare worker. It rejects with the engine's note. */
export function runJob<Name extends CallName>(
  name: Name,
  ...args: Args<Name>
): Promise<Result<Name>> {
  return new Promise((resolve, reject) => {
    const settle = ({ value, error }: Reply<Name>): void =>
      error ? reject(error) : resolve(value);
    void runJobs([{ name, args }], settle, new AbortController().signal);
  });
}
