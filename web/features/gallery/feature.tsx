import { signal } from "@preact/signals";
import { Dialog } from "../../kit/dialog";
import type { Feature } from "../../kit/feature";
import { onDemand } from "../../kit/loading";
import { t } from "../../kit/text/text";

const isOpen = signal(false);
const Gallery = onDemand(async () => (await import("./gallery")).Gallery);

const toggle = (): void => {
  isOpen.value = !isOpen.value;
};

const GalleryButton = () => (
  <button type="button" class="link" onClick={toggle}>
    {t("gallery")}
  </button>
);

const GalleryDialog = () =>
  isOpen.value ? (
    <Dialog title={t("view.gallery")} size="wide" onClose={toggle}>
      <p class="muted">{t("gallery.about")}</p>
      <Gallery onPick={toggle} />
    </Dialog>
  ) : null;

export const galleryFeature: Feature = {
  slots: { "resample-actions": [GalleryButton], banner: [GalleryDialog] },
  views: { gallery: Gallery },
};
