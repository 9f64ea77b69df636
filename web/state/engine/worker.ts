import { expose, transfer } from "comlink";
import type { Call, Reply } from "../../../formats/calls";
import { SkewlabError } from "../../../wasm/error";
import { createLab, type Lab } from "../../../wasm/lab";

/** Quick answers travel together, so that the views change in one frame. Slow ones go as they come. */
const PATIENCE = 30;

let lab: Lab;

function answer({ name, args }: Call): Reply {
  try {
    return { value: Reflect.apply(lab[name], lab, args) };
  } catch (error) {
    if (error instanceof SkewlabError) return { error: error.note };
    throw error;
  }
}

/** Handing a buffer over costs more than copying a small one. */
function largeBuffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return value.byteLength > 1e5 ? [value.buffer as ArrayBuffer] : [];
  return value && typeof value === "object" ? Object.values(value).flatMap(largeBuffersIn) : [];
}

const service = {
  async start(binary: ArrayBuffer): Promise<void> {
    lab = await createLab(binary);
    // A plain message, since it needs no reply.
    lab.onStage((...stage) => postMessage({ stage }));
  },

  /** Answers the first call, and as many more as come quickly. */
  ask(calls: Call[]): Reply[] {
    const start = performance.now();
    const replies: Reply[] = [];
    for (const call of calls) {
      replies.push(answer(call));
      if (performance.now() - start > PATIENCE) break;
    }
    return transfer(replies, largeBuffersIn(replies));
  },
};

export type Service = typeof service;
expose(service);
