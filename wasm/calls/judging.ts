import type { Call } from "../connect.js";

export const judgingCalls = (_call: Call) => ({});
