import { computed } from "@preact/signals";
import { joinKeys, readLink, splitKeys } from "../../formats/link";
import { presets, realPresets, WELCOME } from "../../formats/presets";
import { isOfWorksheets, keysWhere, NAMES, PAGES } from "../../formats/view";
import { Slot } from "../kit/feature";
import { Icon, IconButton } from "../kit/icon";
import { Menu, MenuItem } from "../kit/menu";
import { useNarrow } from "../kit/size";
import { LANGUAGES, language } from "../kit/text/language";
import { hasText, t } from "../kit/text/text";
import { isDark } from "../kit/theme";
import { active, own } from "../state/document";
import { title } from "../state/keys";
import { chooseLook } from "../state/look";
import { openKeepingLook, replaceDocument, varyStep } from "../state/opening";
import { goTo, lessonPlace, page } from "../state/place";

/** An example's names for its classes and axes are in the reader's language. */
function openExample(link: string, id: string): void {
  const names = NAMES.filter((key) => hasText(`preset.${id}.${key}`)).map((key) => [
    key,
    t(`preset.${id}.${key}`),
  ]);
  // The worksheets have nothing to do with an example, and stay.
  const worksheets = keysWhere(own.present.view, isOfWorksheets);
  openKeepingLook({
    link: joinKeys({ ...worksheets, ...splitKeys(link), ...Object.fromEntries(names) }),
  });
}

/** In a lesson, it is the step's figure that starts again. */
function reset(): void {
  const base = lessonPlace.peek()?.base;
  if (base) varyStep(base);
  else replaceDocument({ scene: readLink(WELCOME).scene, view: {} });
}

function Presets() {
  return (
    <Menu label={t("presets")}>
      {Object.entries({ ...presets, ...realPresets }).map(([id, link]) => (
        <button key={id} type="button" onClick={() => openExample(link, id)}>
          <b>{t(`preset.${id}`)}</b>
          <small>{t(`preset.${id}.about`)}</small>
        </button>
      ))}
    </Menu>
  );
}

const canUndo = computed(() => active.value.canUndo);
const canRedo = computed(() => active.value.canRedo);

function UndoButtons() {
  return (
    <div class={canUndo.value || canRedo.value ? "undo" : "undo unused"}>
      <IconButton
        icon="undo"
        label={t("undo")}
        disabled={!canUndo.value}
        onClick={() => active.peek().undo()}
      />
      <IconButton
        icon="redo"
        label={t("redo")}
        disabled={!canRedo.value}
        onClick={() => active.peek().redo()}
      />
    </div>
  );
}

function Languages() {
  return (
    <fieldset class="languages" aria-label={t("language")}>
      {Object.entries(LANGUAGES).map(([id, [locale, name]]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === language.value.id}
          onClick={() => chooseLook("lang", id)}
        >
          <b lang={locale}>{name}</b>
          {id !== "en" && <small>{t("language.translated")}</small>}
        </button>
      ))}
    </fieldset>
  );
}

export function Header() {
  const isNarrow = useNarrow();
  return (
    <header class="header">
      <h1>Skewlab</h1>
      <nav aria-label={t("pages")}>
        {["", ...PAGES].map((id) => (
          <button
            key={id}
            type="button"
            aria-current={id === page.value ? "page" : undefined}
            onClick={() => goTo(id)}
          >
            {t(`page.${id || "playground"}`)}
          </button>
        ))}
      </nav>
      {title.value && <b class="header-title">{title.value}</b>}
      <div class="header-actions">
        <UndoButtons />
        <Presets />
        {!isNarrow && <Slot name="header" />}
        <Menu label={<Icon name="menu" />} name={t("menu")} class="icon">
          {isNarrow && <Slot name="header" />}
          <MenuItem icon="reset" onClick={reset}>
            {t("reset")}
          </MenuItem>
          <Slot name="menu" />
          <MenuItem
            icon="theme"
            onClick={() => chooseLook("theme", isDark.value ? "light" : "dark")}
          >
            {t(isDark.value ? "theme.toLight" : "theme.toDark")}
          </MenuItem>
          <Languages />
        </Menu>
      </div>
    </header>
  );
}
