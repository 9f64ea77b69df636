import { computed } from "@preact/signals";
import { readLink } from "../../formats/link";
import { presets } from "../../formats/presets";
import { PAGES } from "../../formats/view";
import { Slot } from "../kit/feature";
import { IconButton } from "../kit/icon";
import { Menu } from "../kit/menu";
import { t } from "../kit/text/text";
import { isDark } from "../kit/theme";
import { active, BLANK } from "../state/document";
import { title } from "../state/keys";
import { chooseLook } from "../state/look";
import { replaceDocument, varyStep } from "../state/opening";
import { goTo, lessonPlace, page } from "../state/place";
import { LanguageMenu } from "./language-menu";

function openExample(link: string): void {
  const { scene, view } = readLink(link);
  replaceDocument({ scene, view });
}

/** In a lesson, it is the step's figure that starts again. */
function reset(): void {
  const base = lessonPlace.peek()?.base;
  if (base) varyStep(base);
  else replaceDocument(BLANK);
}

function Presets() {
  return (
    <Menu label={t("presets")}>
      {Object.entries(presets).map(([id, link]) => (
        <button key={id} type="button" onClick={() => openExample(link)}>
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
    <>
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
    </>
  );
}

export function Header() {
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
        <Slot name="nav" />
      </nav>
      {title.value && <b class="header-title">{title.value}</b>}
      <div class="header-tools">
        <UndoButtons />
        <IconButton icon="reset" label={t("reset")} onClick={reset} />
        <IconButton
          icon="theme"
          label={t(isDark.value ? "theme.toLight" : "theme.toDark")}
          onClick={() => chooseLook("theme", isDark.value ? "light" : "dark")}
        />
        <LanguageMenu />
        <Slot name="header-tools" />
      </div>
      <div class="header-actions">
        <Presets />
        <Slot name="header" />
      </div>
    </header>
  );
}
