import { LANGUAGES, lang, language } from "../text/language";
import { t } from "../text/text";
import { Icon } from "../ui/icon";
import { Menu } from "../ui/menu";

export function LanguageMenu() {
  return (
    <Menu label={<Icon name="language" />} name={t("language")} class="icon">
      {Object.entries(LANGUAGES).map(([id, [locale, name]]) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === language.value.id}
          onClick={() => lang.set(id)}
        >
          <b lang={locale}>{name}</b>
          {id !== "en" && <small>{t("language.translated")}</small>}
        </button>
      ))}
    </Menu>
  );
}
