import * as check from "../arguments.js";
import type { Call } from "../connect.js";
import type { Outcome, Scene } from "../types/scenes.js";

export const judgingCalls = (call: Call) => ({
  /** The scene's own pipeline on unseen rows, without the yardsticks that `results` adds. */
  outcome: (scene?: Scene): Outcome => call("outcome", { scene: check.scene("scene", scene) }),
});
