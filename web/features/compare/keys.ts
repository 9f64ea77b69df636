// The link keys of the Compare page.

import { PINS } from "../../../formats/view";
import { listKey, viewKey } from "../../state/keys";

export const tab = viewKey("tab");
export const pins = PINS.map(viewKey);
/** Of a table of scores, those that are compared. */
export const columns = listKey("columns");
/** A colon joins the samplers of a chain. */
export const entrants = listKey("entrants");
export const learners = listKey("learners");
export const repeats = viewKey("repeats");
export const measure = viewKey("measure");
