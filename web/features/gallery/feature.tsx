import { signal } from "@preact/signals";
import { Dialog } from "../../kit/dialog";
import { addToSlot, addView } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";

const isOpen = signal(false);
const Gallery = onDemand(async () => (await import("./gallery")).Gallery);

const toggle = (): void => {
  isOpen.value = !isOpen.value;
};

addToSlot("resample-actions", () => (
  <button type="button" class="link" onClick={toggle}>
    {t("gallery")}
  </button>
));
addToSlot("banner", () =>
  isOpen.value ? (
    <Dialog title={t("view.gallery")} size="wide" onClose={toggle}>
      <p class="muted">{t("gallery.about")}</p>
      <Gallery onPick={toggle} />
    </Dialog>
  ) : null,
);
addView("gallery", Gallery);
