import "./story.css";
import { batch, signal } from "@preact/signals";
import type { UserDocument } from "../../../formats/document";
import type { Feature } from "../../kit/feature";
import { Icon } from "../../kit/icon";
import { onDemand } from "../../kit/loading";
import { MenuItem } from "../../kit/menu";
import { t } from "../../kit/text/text";
import { BLANK, lent } from "../../state/document";
import { UndoHistory } from "../../state/history";
import { present } from "../../state/keys";
import { page } from "../../state/place";

const Story = onDemand(async () => (await import("./story")).Story);

/** The story is told on a document of its own, and ends when another comes on show. */
const stage = signal<UndoHistory<UserDocument> | undefined>(undefined);

function tell(): void {
  const history = new UndoHistory(BLANK);
  batch(() => {
    stage.value = history;
    lent.value = history;
  });
}

function Headline() {
  if (stage.value && stage.value === lent.value)
    return (
      <div class="headline">
        <Story stage={stage.value} />
      </div>
    );
  return (
    <div class="headline">
      <h2>{t("headline")}</h2>
      <button type="button" class="invitation" onClick={tell}>
        <Icon name="play" /> {t("story.play")}
      </button>
    </div>
  );
}

const StoryItem = () =>
  present.value && !page.value ? (
    <MenuItem icon="play" onClick={tell}>
      {t("story.play")}
    </MenuItem>
  ) : null;

export const storyFeature: Feature = { slots: { headline: [Headline], menu: [StoryItem] } };
