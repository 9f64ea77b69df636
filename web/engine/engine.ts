// One worker with the engine in it. A running WebAssembly call hears no message, so cancelling
// means ending the worker. The next call starts a new one.
import { proxy, type Remote, wrap } from "comlink";
import binaryUrl from "#engine/engine.wasm?url";
import type { Note } from "../../wasm/index";
import type { Call, Reply, StageListener } from "./calls";
import type { Service } from "./worker";
import EngineWorker from "./worker?worker";

let binary: Promise<ArrayBuffer> | undefined;

function fetchBinary(): Promise<ArrayBuffer> {
  binary ??= fetch(binaryUrl).then((response) => response.arrayBuffer());
  return binary;
}

let preparation: (call: Call) => Call[] = () => [];

/**
 * Says which calls an engine must have had before a given one, such as the call that hands it a
 * table. Each engine gets each such call once, so return the same objects each time.
 */
export function prepareEnginesWith(callsBefore: (call: Call) => Call[]): void {
  preparation = callsBefore;
}

interface Running {
  worker: Worker;
  service: Remote<Service>;
  started: Promise<void>;
  prepared: WeakSet<Call>;
}

const crashed = (cause: unknown): Note => ({ code: "crashed", message: String(cause) });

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

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#interrupt?.(null);
  }

  #start(): Running {
    const worker = new EngineWorker();
    const service = wrap<Service>(worker);
    const started = fetchBinary().then((bytes) => service.start(bytes, proxy(this.onStage)));
    // A failed download is tried again at the next change.
    started.catch(() => {
      binary = undefined;
    });
    const running = { worker, service, started, prepared: new WeakSet<Call>() };
    worker.addEventListener("error", (event) => this.#fail(running, event.message));
    return running;
  }

  async #send({ service, started, prepared }: Running, calls: Call[]): Promise<Reply[]> {
    await started;
    for (const call of calls.flatMap(preparation)) {
      if (prepared.has(call)) continue;
      const [reply] = await service.ask([call]);
      if (reply.error) return [reply];
      prepared.add(call);
    }
    return service.ask(calls);
  }

  #fail(running: Running, cause: unknown): void {
    if (running !== this.#running) return;
    this.#interrupt?.([{ error: crashed(cause) }]);
    this.stop();
  }
}
