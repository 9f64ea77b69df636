import { shown } from "../engine/answers";
import { query } from "../engine/query";

export const guideLines = query("guides", () => [shown.value]);
export const tradeoff = query("tradeoff", () => [shown.value]);
