import { IconButton } from "../kit/icon";
import { t } from "../kit/text/text";
import { linkTrouble } from "../state/address";

const LONGEST_LIST = 200;

/** Says what a link could not give. */
export function LinkNotice() {
  if (!linkTrouble.value) return null;
  const { ignored, lacksTable } = linkTrouble.value;
  const list = ignored.join(", ");
  const parts = list.length > LONGEST_LIST ? `${list.slice(0, LONGEST_LIST)}…` : list;
  const dismiss = (): void => {
    linkTrouble.value = null;
  };
  return (
    <div class="banner" role="alert">
      <p>
        {lacksTable && t("link.lacksTable")} {list && t("link.ignored", { parts })}
      </p>
      <IconButton icon="close" label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}
