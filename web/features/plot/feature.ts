import type { Feature } from "../../kit/feature";
import { Plot } from "./plot";

export const plotFeature: Feature = { views: { plot: Plot } };
