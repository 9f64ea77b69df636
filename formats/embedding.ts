// What passes between a framed page and the element or the Share dialog around it.

import type { Scene as SceneObject } from "../wasm/index";
import type { SavedDocument } from "./document";

/** To the frame. Each has a higher turn than the one before, and what is said of an earlier turn is stale. */
export interface HostMessage {
  turn: number;
  /** Link keys, or a scene as `lab.run` takes it. */
  scene: string | SceneObject;
  /** The work of a frame that had to load again. */
  work?: Work;
}

export interface Work {
  snapshot: Snapshot;
  /** As the address would have it, and with every value. */
  shortLink: string;
  fullLink: string;
  /** The user has not yet touched it. */
  isAsGiven: boolean;
}

export type FrameMessage = { turn: number } & ({ result: object } | { work: Work });

/** All that a page needs to come back as it is. */
export interface Snapshot extends SavedDocument {
  wasGivenLesson?: boolean;
}
