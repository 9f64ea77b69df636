// The document: everything that the user has made. Undo, the link and the scene file all hold this value.

import type { Contest, Note, TournamentPlan, Trial } from "../wasm/index";
import type { OpenedLink } from "./link";
import { readLink, writeLink } from "./link";
import type { Scene, Settings } from "./scene";
import type { OwnTable } from "./table";
import type { View } from "./view";

export { newId } from "./id";
export type { OwnTable };

/** One that is running, or the last one. */
export interface Tournament {
  id: string;
  /** The data and the decision that it ran on. */
  link: string;
  contest: Contest;
  plan?: TournamentPlan;
  trials: Trial[];
  error?: Note;
}

export interface UserDocument {
  scene: Scene;
  /** With the pins, the tournament's set-up and the worksheets. */
  view: View;
  table?: OwnTable;
  tournament?: Tournament;
}

/** A document as it is stored: its link, and beside that what no link holds. */
export interface SavedDocument extends Pick<UserDocument, "table" | "tournament"> {
  link: string;
  /** How the scene reads the table. */
  use?: Settings;
  /** The link of the lesson that was on show in front of it. */
  lesson?: string;
}

export function savedOf(
  { scene, view, table, tournament }: UserDocument,
  look: View = {},
): SavedDocument {
  const { table: _, ...use } = scene.data ?? {};
  return { link: writeLink(scene, { ...view, ...look }), ...(table && { use, table }), tournament };
}

export const readSaved = ({ link, use, table }: SavedDocument): OpenedLink =>
  readLink(link, table && { table: table.id, ...use });

/** As JSON, which has no NaN and no infinities of its own. tournament-file.ts reads it. */
export const writeTournament = ({ id: _, ...tournament }: Tournament): string =>
  JSON.stringify(tournament, (_key, each) =>
    typeof each === "number" && !Number.isFinite(each) ? String(each) : each,
  );
