import { signal } from "@preact/signals";
import { addToSlot, addView } from "../shell/registry";
import { t } from "../text/text";
import { Dialog } from "../ui/dialog";
import { onDemand } from "../ui/on-demand";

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
