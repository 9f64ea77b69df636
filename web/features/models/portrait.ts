import { forModel, shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { hasModel } from "../../state/plot/surfaces";

export const portrait = query("portrait", () => (hasModel.value ? [forModel(shown.value)] : null));
