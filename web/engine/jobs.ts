// Long work that spreads over spare workers, and leaves the scene's own worker free.
import type { Call, CallName, Reply } from "./calls";
import { Engine } from "./engine";

const MOST_WORKERS = Math.min(Math.max(navigator.hardwareConcurrency - 1, 2), 6);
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
  workers = MOST_WORKERS,
): Promise<void> {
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
