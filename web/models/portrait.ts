import { forModel, shown } from "../engine/answers";
import { query } from "../engine/query";
import { hasModel } from "../plot/surfaces";

export const portrait = query("portrait", () => (hasModel.value ? [forModel(shown.value)] : null));
