// One worker with the engine in it. A running WebAssembly call hears no message, so cancelling
// means ending the worker. The next call starts a new one.

import { type Remote, releaseProxy, transfer, wrap } from "comlink";
import type { Call, Reply, StageListener } from "../../../formats/calls";
import { hasFailedToLoad } from "../../kit/loading";
import { tableById, tableIdOf } from "../table";
import { fetchBinary } from "./binary";
import type { Service } from "./worker";
import EngineWorker from "./worker?worker";

let binary: Promise<ArrayBuffer> | undefined;

interface Running {
  worker: Worker;
  service: Remote<Service>;
  started: Promise<void>;
  isLoaded?: boolean;
  /** The id of the one table that it has been given. */
  table?: string;
}

/** A piece at a time, since copying a large table at once would stall the page. */
async function gentleCopy(values: Float64Array): Promise<Float64Array<ArrayBuffer>> {
  const piece = 1e6;
  const copy = new Float64Array(values.length);
  for (let first = 0; first < values.length; first += piece) {
    if (values.length > piece) await new Promise((resume) => setTimeout(resume));
    copy.set(values.subarray(first, first + piece), first);
  }
  return copy;
}

export class Engine {
  #running?: Running;
  #interrupt?: (replies: Reply[] | null) => void;

  constructor(private readonly onStage: StageListener = () => {}) {}

  /** Replies to the first call and perhaps to more, or with null if it is stopped. One ask at a time. */
  ask(calls: Call[]): Promise<Reply[] | null> {
    return new Promise((resolve) => {
      this.#interrupt = resolve;
      this.#running ??= this.#start();
      const running = this.#running;
      this.#send(running, calls).then(
        (replies) => {
          resolve(replies);
          // WebAssembly memory never shrinks.
          if (replies.some(({ error }) => error?.code === "out-of-memory")) this.stop();
        },
        (cause) => this.#fail(running, cause),
      );
    });
  }

  /** Lets the worker load while the page is busy with its first drawing. */
  warmUp(): void {
    this.#running ??= this.#start();
  }

  stop(): void {
    this.#running?.worker.terminate();
    // Or else Comlink would hold the worker, and wait for its reply, for ever.
    this.#running?.service[releaseProxy]();
    this.#running = undefined;
    this.#interrupt?.(null);
  }

  #start(): Running {
    const worker = new EngineWorker();
    const service = wrap<Service>(worker);
    binary ??= fetchBinary();
    const started = binary.then((bytes) => service.start(bytes));
    const running: Running = { worker, service, started };
    started.then(
      () => Object.assign(running, { isLoaded: true }),
      (cause) => this.#fail(running, cause),
    );
    worker.onmessage = ({ data }) => data.stage && Reflect.apply(this.onStage, null, data.stage);
    worker.onerror = (event) => this.#fail(running, event.message);
    return running;
  }

  async #send(running: Running, calls: Call[]): Promise<Reply[]> {
    const { service, started, table: before } = running;
    await started;
    const id = calls.map(({ args }) => tableIdOf(args[0])).find(Boolean);
    const table = id && id !== before && tableById(id);
    if (table) {
      running.table = undefined;
      if (before) await service.ask([{ name: "dropTable", args: [before] }]);
      const x = await gentleCopy(table.data.x);
      const keep: Call = { name: "keepTable", args: [id, { ...table.data, x }] };
      const [reply] = await service.ask(transfer([keep], [x.buffer]));
      if (reply.error) return [reply];
      running.table = id;
    }
    return service.ask(calls);
  }

  #fail(running: Running, cause: unknown): void {
    if (running !== this.#running) return;
    if (!running.isLoaded) {
      // A failed download is tried again at the next change.
      binary = undefined;
      hasFailedToLoad.value = true;
    }
    const code = running.isLoaded ? "crashed" : "not-loaded";
    this.#interrupt?.([{ error: { code, message: String(cause) } }]);
    this.stop();
  }
}
