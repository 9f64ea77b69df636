import { Icon } from "../kit/icon";
import { Menu } from "../kit/menu";
import { LANGUAGES, language } from "../kit/text/language";
import { t } from "../kit/text/text";
import { chooseLook } from "../state/look";

export function LanguageMenu() {
  return (
    <Menu label={<Icon name="language" />} name={t("language")} class="icon">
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
    </Menu>
  );
}
