import { viewKey } from "../scene/view-keys";
import { pages } from "./registry";

/** Empty for the playground. */
export const page = viewKey("page", (text) => pages.some(({ id }) => id === text));
