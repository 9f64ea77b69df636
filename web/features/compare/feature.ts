import type { Feature } from "../../kit/feature";
import { onDemand, viewsOnDemand } from "../../kit/loading";

const load = () => import("./page");

export const compareFeature: Feature = {
  pages: { compare: onDemand(async () => (await load()).ComparePage) },
  views: viewsOnDemand(["pinned", "tournament", "leakage"], load),
};
