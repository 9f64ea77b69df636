import { Player } from "../player/player";
import { Plot } from "../plot/plot";
import { addView } from "../shell/registry";
import { PrecisionRecall, Roc } from "./curves";
import { Histogram } from "./histogram";
import { Matrix } from "./matrix";
import { Scores } from "./scores";
import { Sentence } from "./sentence";

addView("plot", Plot);
addView("player", Player);
addView("sentence", Sentence);
addView("roc", Roc);
addView("pr", PrecisionRecall);
addView("scores", Scores);
addView("histogram", Histogram);
addView("matrix", Matrix);
