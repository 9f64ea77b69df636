import { addDialog } from "../../kit/header-dialog";
import { onDemand } from "../../kit/loading";

addDialog(
  "export",
  onDemand(async () => (await import("./dialog")).ExportDialog),
  2,
);
