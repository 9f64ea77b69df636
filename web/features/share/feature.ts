import { headerDialog } from "../../kit/header-dialog";
import { onDemand } from "../../kit/loading";

export const shareFeature = headerDialog(
  "share",
  onDemand(async () => (await import("./dialog")).ShareDialog),
  "primary",
);
