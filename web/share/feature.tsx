import { addDialog } from "../shell/header-dialog";
import { onDemand } from "../ui/on-demand";

addDialog(
  "share",
  onDemand(async () => (await import("./dialog")).ShareDialog),
  3,
  "primary",
);
