import "./keys";
import { addPage, addView } from "../../kit/feature";
import { onDemand } from "../../kit/loading";

const load = () => import("./page");

addPage(
  "compare",
  onDemand(async () => (await load()).ComparePage),
  1,
);
for (const id of ["pinned", "tournament", "leakage"] as const) {
  addView(
    id,
    onDemand(async () => (await load()).views[id]),
  );
}
