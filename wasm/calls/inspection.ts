import type { Call } from "../connect.js";

export const inspectionCalls = (_call: Call) => ({});
