import { addDialog } from "../shell/header-dialog";
import { onDemand } from "../ui/on-demand";

addDialog(
  "export",
  onDemand(async () => (await import("./dialog")).ExportDialog),
  2,
);
