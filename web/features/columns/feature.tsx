import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { ownTable } from "../../state/table";

const Columns = onDemand(async () => (await import("./columns")).Columns);
const Votes = onDemand(async () => (await import("./votes")).Votes);

export const columnsFeature: Feature = {
  slots: { columns: [Columns], spot: [() => (ownTable.value ? <Votes /> : null)] },
};
