import { useEffect } from "preact/hooks";
import { readLink } from "../../formats/link";
import { presets } from "../../formats/presets";
import { lookOf, opening } from "../../formats/scene";
import { pages, Slot } from "../kit/feature";
import { IconButton } from "../kit/icon";
import { Menu } from "../kit/menu";
import { t } from "../kit/text/text";
import { isDark, theme } from "../kit/theme";
import { canRedo, canUndo, openScene, redo, undo, view } from "../state/document";
import { goTo, page, title } from "../state/place";
import { LanguageMenu } from "./language-menu";

function undoByKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("textarea, input:read-write");
  if (isTyping || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

function Presets() {
  const open = (link: string): void => {
    const opened = readLink(link).scene;
    openScene({ ...opened, view: { ...lookOf(view.peek()), ...opened.view } });
  };
  return (
    <Menu label={t("presets")}>
      {Object.entries(presets).map(([id, link]) => (
        <button key={id} type="button" onClick={() => open(link)}>
          <b>{t(`preset.${id}`)}</b>
          <small>{t(`preset.${id}.about`)}</small>
        </button>
      ))}
    </Menu>
  );
}

export function Header() {
  useEffect(() => {
    addEventListener("keydown", undoByKey);
    return () => removeEventListener("keydown", undoByKey);
  }, []);

  return (
    <header class="header">
      <h1>Skewlab</h1>
      <nav aria-label={t("pages")}>
        {["", ...pages.map(({ id }) => id)].map((id) => (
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
        <IconButton icon="undo" label={t("undo")} disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label={t("redo")} disabled={!canRedo.value} onClick={redo} />
        <IconButton
          icon="reset"
          label={t("reset")}
          onClick={() => openScene({ ...opening, view: lookOf(view.peek()) })}
        />
        <IconButton
          icon="theme"
          label={t(isDark.value ? "theme.toLight" : "theme.toDark")}
          onClick={() => theme.set(isDark.value ? "light" : "dark")}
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
