import type { ComponentType } from "preact";
import { Player } from "../player/player";
import { Plot } from "../plot/plot";
import { PrecisionRecall, Roc } from "../results/curves";
import { Histogram } from "../results/histogram";
import { Matrix } from "../results/matrix";
import { Scores } from "../results/scores";
import { Sentence } from "../results/sentence";
import { addView } from "./registry";

/** The views of the first screen, which all report on the scene's own pipeline. */
export const basicViews: Record<string, ComponentType> = {
  plot: Plot,
  player: Player,
  sentence: Sentence,
  roc: Roc,
  pr: PrecisionRecall,
  scores: Scores,
  histogram: Histogram,
  matrix: Matrix,
};

for (const [id, View] of Object.entries(basicViews)) addView(id, View);
