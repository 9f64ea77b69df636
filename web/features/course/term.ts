import { viewKey } from "../../state/keys";

/** The glossary is open at this term. */
export const term = viewKey("term");
