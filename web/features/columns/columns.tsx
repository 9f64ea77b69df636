// A table as its columns, the most useful first.
import "./columns.css";
import { useSignal } from "@preact/signals";
import { max, range } from "d3-array";
import { Legend } from "../../kit/charts/swatch";
import { formatNumber } from "../../kit/text/format";
import { noteText, t } from "../../kit/text/text";
import { change, scene } from "../../state/document";
import { forPoints, points, results, shown } from "../../state/engine/answers";
import { query } from "../../state/engine/query";
import { classNames, featureName, treatmentName } from "../../state/names";
import { ownTable, tablePicture } from "../../state/table";
import { Distribution, remarksOn } from "./distribution";

const COLUMNS_AT_FIRST = 60;

const summaries = query("columns", () => (ownTable.value ? [forPoints(shown.value)] : null), {
  first: true,
});
const importance = query(
  "importance",
  () => {
    const { decision, ...pipeline } = shown.value;
    return ownTable.value ? [{ ...pipeline, decision: { deployment: decision.deployment } }] : null;
  },
  { quiet: true },
);

function Key() {
  const sample = (look: string) => <path class={`bars ${look}`} d="M4 2h10v10H4" />;
  const { y = [], inputRows = 0 } = points.value ?? {};
  const made = {
    name: t("columns.made", { name: treatmentName.value }),
    value: formatNumber(y.length - inputRows),
    swatch: sample("made"),
  };
  return (
    <Legend
      entries={[
        { name: classNames.value.majority, swatch: sample("majority") },
        { name: classNames.value.minority, swatch: sample("minority") },
        ...(summaries.value?.[0].made.some(Boolean) ? [made] : []),
        { name: t("columns.loss"), swatch: <path class="bars loss" d="M0 5h18v4H0" /> },
      ]}
    />
  );
}

export function Columns() {
  const picked = useSignal<number | undefined>(undefined);
  const limit = useSignal(COLUMNS_AT_FIRST);
  const [columns = [], losses] = [summaries.value, importance.value];
  const order = range(columns.length).sort((a, b) => (losses ? losses[b] - losses[a] : 0));
  const greatest = max(losses ?? []) ?? 0;
  const giveaways = results.value?.notes.filter(({ code }) => code === "gives-away") ?? [];
  const pick = (feature: number): void => {
    const across = picked.value;
    picked.value = across === undefined ? feature : undefined;
    if (across === undefined || across === feature) return;
    change({ data: { ...scene.value.data, axes: "features", across, up: feature } });
    tablePicture.set("scatter");
  };
  return (
    <section class="columns" aria-labelledby="columns">
      <div class="plot-head">
        <h2 id="columns">
          {t("columns")}{" "}
          <small>{t(picked.value === undefined ? "columns.pick" : "columns.pickOther")}</small>
        </h2>
        <button type="button" class="link" onClick={() => tablePicture.set("scatter")}>
          {t("columns.toScatter")}
        </button>
      </div>
      <Key />
      {summaries.error && <p class="note">{noteText(summaries.error)}</p>}
      <div class={`column-cards ${importance.stale ? "stale" : ""}`}>
        {order.slice(0, limit.value).map((feature) => (
          <button
            key={feature}
            type="button"
            class="column-card"
            aria-pressed={picked.value === feature}
            onClick={() => pick(feature)}
          >
            <span class="ends">
              <b title={featureName(feature)}>{featureName(feature)}</b>
              <span>{remarksOn(columns[feature]).join(" · ")}</span>
            </span>
            {giveaways.some((note) => note.feature === feature) && (
              <span class="note">{t("columns.givesAway")}</span>
            )}
            <Distribution feature={feature} column={columns[feature]} />
            <span class="loss-bar" title={t("columns.loss")}>
              <i
                style={{
                  flexGrow: losses && greatest > 0 ? Math.max(0, losses[feature]) / greatest : 0,
                }}
              />
              {losses ? formatNumber(losses[feature], 3) : "…"}
            </span>
          </button>
        ))}
        {order.length > limit.value && (
          <button
            type="button"
            class="link"
            onClick={() => {
              limit.value = order.length;
            }}
          >
            {t("columns.all", { all: order.length })}
          </button>
        )}
      </div>
    </section>
  );
}
