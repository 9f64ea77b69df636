import { comparingCalls } from "./calls/comparing.js";
import { inspectionCalls } from "./calls/inspection.js";
import { judgingCalls } from "./calls/judging.js";
import { methodCalls } from "./calls/methods.js";
import { sceneCalls } from "./calls/scenes.js";
import { tableCalls } from "./calls/tables.js";
import { connect } from "./connect.js";

/** Starts an engine from the bytes of its WebAssembly. */
export async function createLab(binary: BufferSource) {
  const call = await connect(binary);
  return {
    ...methodCalls(call),
    ...sceneCalls(call),
    ...tableCalls(call),
    ...inspectionCalls(call),
    ...judgingCalls(call),
    ...comparingCalls(call),
  };
}

/** Every call copies its arrays, and throws SkewlabError on bad input. */
export type Lab = Awaited<ReturnType<typeof createLab>>;
