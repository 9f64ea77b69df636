// The link keys of the worksheets.
import { viewKey } from "../../state/keys";

export const sheet = viewKey("sheet");
export const example = viewKey("example");
export const smoothing = viewKey("smoothing");
export const cells = viewKey("cells");
export const bands = viewKey("bands");
/** How many of the bands count as a positive result. */
export const cutoff = viewKey("cutoff");
/** The share of those tested who have the condition. */
export const pretest = viewKey("pretest");
