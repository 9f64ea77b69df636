import type { Feature } from "../../kit/feature";
import { onDemand, viewsOnDemand } from "../../kit/loading";

const load = () => import("./page");

export const worksheetsFeature: Feature = {
  pages: { worksheets: onDemand(async () => (await load()).WorksheetsPage) },
  views: viewsOnDemand(["bayes", "diagnostic"], load),
};
