import type { Feature } from "../../kit/feature";
import { Control } from "./control";
import { Steps } from "./steps";

export const controlsFeature: Feature = { Control, slots: { steps: [Steps] } };
