import { headerDialog } from "../../kit/header-dialog";
import { onDemand } from "../../kit/loading";

export const exportFeature = headerDialog(
  "export",
  onDemand(async () => (await import("./dialog")).ExportDialog),
);
