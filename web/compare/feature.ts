import "./keys";
import { addPage, addView } from "../shell/registry";
import { onDemand } from "../ui/on-demand";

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
