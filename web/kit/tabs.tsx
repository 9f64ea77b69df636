import { t } from "./text/text";

interface Props {
  /** Empty for the first. */
  choice: { readonly value: string; set(id: string): void };
  ids: string[];
}

/** Chooses among views. */
export function Tabs({ choice, ids }: Props) {
  return (
    <div class="chips tabs">
      {ids.map((id, place) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === (choice.value || ids[0])}
          onClick={() => choice.set(place > 0 ? id : "")}
        >
          {t(`view.${id}`)}
        </button>
      ))}
    </div>
  );
}
