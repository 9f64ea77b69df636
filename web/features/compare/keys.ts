// The link keys of the Compare page.
import { catalog } from "virtual:catalog";
import { readLink } from "../../../formats/link";
import { listKey, oneOf, viewKey } from "../../state/keys";

const ids = (entries: { id: string }[]): string[] => entries.map(({ id }) => id);

export const tab = viewKey("tab", oneOf("tournament", "leakage"));

/** A pin is a link of its own, with colons for its equals signs and semicolons for its ampersands. */
export const pinAsLink = (text: string): string => text.replaceAll(":", "=").replaceAll(";", "&");

export const pins = [1, 2, 3, 4].map((number) =>
  viewKey(`pin${number}`, (text) => readLink(pinAsLink(text)).ignored.length === 0),
);

/** A colon joins the samplers of a chain. */
export const entrants = listKey("entrants", (chain) =>
  chain.split(":").every(oneOf("none", ...ids(catalog.samplers))),
);
export const learners = listKey("learners", oneOf(...ids(catalog.models)));
export const repeats = viewKey("repeats", (text) => /^([2-9]|[1-4]\d|50)$/.test(text));
export const measure = viewKey("measure", oneOf(...ids(catalog.measures)));
