// Keeps a step's lesser controls out of sight until they are asked for.
import { useState } from "preact/hooks";
import { splitKeys } from "../../../formats/link";
import { WELCOME } from "../../../formats/presets";
import { keysWhere } from "../../../formats/view";
import type { Parameter } from "../../../wasm/index";
import type { Owner } from "../../kit/controls/parameter";
import { keyOf, ParameterControl } from "../../kit/controls/parameter";
import { t } from "../../kit/text/text";

/** By link key: the settings that the first view leaves out, for as long as they are as it has them. */
const QUIET = keysWhere(splitKeys(WELCOME), (key) =>
  /^(points|borderline-smote\.[km]|logistic\.degree)$/.test(key),
);

const isTuckedAway = (owner: Owner, { name, advanced, default: usual }: Parameter): boolean =>
  (advanced && owner.settings[name] === usual) ||
  String(owner.settings[name]) === QUIET[keyOf(owner, name)];

export function useMore() {
  const [isOpen, setOpen] = useState(false);
  // A control must not vanish while it is dragged through its usual value.
  const [touched, setTouched] = useState("");
  return {
    isOpen,
    controlsOf: (owner: Owner) =>
      owner.parameters
        .filter(({ name }) => name in owner.settings)
        .filter(
          (each) => isOpen || touched === keyOf(owner, each.name) || !isTuckedAway(owner, each),
        )
        .map((each) => (
          <div key={each.name} onInputCapture={() => setTouched(keyOf(owner, each.name))}>
            <ParameterControl owner={owner} parameter={each} />
          </div>
        )),
    toggle: (
      <button
        type="button"
        class="link more"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t(isOpen ? "less" : "more")}
      </button>
    ),
  };
}
