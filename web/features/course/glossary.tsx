import "./course.css";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../kit/dialog";
import { language } from "../../kit/text/language";
import { t } from "../../kit/text/text";
import { term } from "./term";

export function Glossary() {
  const chosen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [entry, dialog] = [chosen.current, chosen.current?.closest("dialog")];
    if (!entry || !dialog) return;
    // Scrolling the entry into view would scroll the host's page too.
    dialog.scrollTop = entry.offsetTop - dialog.clientHeight / 3;
    if (dialog.matches(":modal")) entry.focus({ preventScroll: true });
  }, []);
  const { messages, locale } = language.value;
  const ids = Object.keys(messages)
    .flatMap((key) => /^term\.(\w+)$/.exec(key)?.[1] ?? [])
    .sort((a, b) => t(`term.${a}`).localeCompare(t(`term.${b}`), locale));
  return (
    <Dialog title={t("glossary")} onClose={() => term.set("")}>
      <dl class="glossary">
        {ids.map((id) => (
          <div key={id} {...(id === term.value && { ref: chosen, tabindex: -1, class: "chosen" })}>
            <dt>{t(`term.${id}`)}</dt>
            <dd>{t(`term.${id}.about`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
