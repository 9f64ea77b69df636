import type { Feature } from "../../kit/feature";
import { drivePlayer } from "../../state/timeline";
import { Player } from "./player";

export const playerFeature: Feature = { views: { player: Player }, start: drivePlayer };
