import { addDialog } from "../../kit/header-dialog";
import { onDemand } from "../../kit/loading";

addDialog(
  "share",
  onDemand(async () => (await import("./dialog")).ShareDialog),
  3,
  "primary",
);
