import "./keys";
import { addPage, addView } from "../../kit/feature";
import { onDemand } from "../../kit/loading";

const load = () => import("./page");

addPage(
  "worksheets",
  onDemand(async () => (await load()).WorksheetsPage),
  2,
);
for (const id of ["bayes", "diagnostic"] as const) {
  addView(
    id,
    onDemand(async () => (await load()).views[id]),
  );
}
