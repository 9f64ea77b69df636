// The scene's own words for its classes and axes.

import { useState } from "preact/hooks";
import { LONGEST_NAME, NAMES } from "../../../formats/view";
import { Dialog } from "../../kit/dialog";
import { t } from "../../kit/text/text";
import { setKeys, view } from "../../state/document";
import { ownTable } from "../../state/table";

export function NamesButton() {
  const [isOpen, setOpen] = useState(false);
  // A table's columns have names already.
  const keys = NAMES.slice(0, ownTable.value ? 2 : undefined);
  return (
    <>
      <button type="button" class="link" onClick={() => setOpen(true)}>
        {t("names")}
      </button>
      {isOpen && (
        <Dialog title={t("names")} onClose={() => setOpen(false)}>
          <div class="figure-controls">
            {keys.map((key) => (
              <label key={key} class="select">
                {t(`names.${key}`)}
                <input
                  type="text"
                  maxLength={LONGEST_NAME}
                  value={view.value[key] ?? ""}
                  onInput={({ currentTarget }) => setKeys({ [key]: currentTarget.value }, key)}
                />
              </label>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
