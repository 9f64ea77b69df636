import { IconButton } from "../kit/icon";
import { hasFailedToLoad } from "../kit/loading";
import { isSingleFile } from "../kit/own-source";
import { t } from "../kit/text/text";
import { reloadKeepingWork } from "../state/address";
import { linkTrouble } from "../state/opening";
import { isTableKept } from "../state/session";

const LONGEST_LIST = 200;

/** Says what a link could not give. */
export function LinkNotice() {
  if (!linkTrouble.value) return null;
  const { ignored, table } = linkTrouble.value;
  const list = ignored.join(", ");
  const parts = list.length > LONGEST_LIST ? `${list.slice(0, LONGEST_LIST)}…` : list;
  const dismiss = (): void => {
    linkTrouble.value = null;
  };
  return (
    <div class="banner" role="alert">
      <p>
        {table && t(`link.table.${table}`)} {list && t("link.ignored", { parts })}
      </p>
      <IconButton icon="close" label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}

export function LoadNotice() {
  if (!hasFailedToLoad.value) return null;
  return (
    <div class="banner" role="alert">
      <p>
        {t(isSingleFile ? "load.blocked" : isTableKept.value ? "load.failed" : "load.failed.table")}
      </p>
      {!isSingleFile && (
        <button type="button" class="primary" onClick={reloadKeepingWork}>
          {t("load.reload")}
        </button>
      )}
    </div>
  );
}
