import { type Estimate, proportion } from "../../forecast/estimate.ts";
import { MOST_ROUNDS } from "../../forecast/fights/encounter.ts";
import { type Ending, ENDINGS } from "../../forecast/fights/fight.ts";
import type { Fate, Forecast } from "../../forecast/fights/figures.ts";
import { COSTS, MISHAPS } from "../../forecast/fights/tally.ts";
import type { Unplayed } from "../../forecast/fights/unplayed.ts";
import { type Cast, itemNameOf } from "../../forecast/runs/entrant.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { CostsView, EndingShare, KillerView, MeterView, ResultsView, RoundsCharts } from "../contexts/forecast.ts";
import { percent } from "../odds/figures.ts";
import { chance, extent, mean } from "./figures.ts";
import type { Order } from "./orders.ts";
import { unplayedView } from "./unplayed-view.ts";

/** The rounds chart shows this share of the fights, and gathers the long tail in its last column. */
const CHARTED_SHARE = 0.995;
const FEWEST_COLUMNS = 8;
const MOST_TICKS = 10;
const FATES = ["dies", ...MISHAPS] as const;
/** These have a column only if they happen. */
const RARE_FATES: readonly string[] = ["abandoned", "drained"];

/** Every meter has one scale, which ends at the tenth above the largest chance. */
function meterScale(forecasts: readonly Forecast[]): number {
  const chances = forecasts.flatMap(({ fates }) => fates.flatMap((fate) => FATES.map((name) => fate[name].value)));
  return Math.max(1, Math.ceil(Math.max(...chances) * 10)) / 10;
}

function meter(estimate: Estimate, tone: string, scale: number): MeterView {
  const [value, margin] = [estimate.value / scale, estimate.margin / scale];
  return { ...chance(estimate), tone, width: extent(value), from: extent(value - margin), to: extent(value + margin) };
}

function endingsBar({ endings }: Forecast): EndingShare[] {
  let before = 0;
  return ENDINGS.map((ending) => {
    const x = extent(before);
    before += endings[ending].value;
    return { ending, x, width: extent(endings[ending].value) };
  });
}

function columnsNeeded({ roundShares }: Forecast): number {
  let covered = 0;
  return 1 + roundShares.findIndex((share) => (covered += share) >= CHARTED_SHARE);
}

/** One chart for each rule set, all on the same scales. */
function roundsCharts(forecasts: readonly Forecast[], labels: readonly string[]): RoundsCharts {
  const count = Math.max(FEWEST_COLUMNS, ...forecasts.map(columnsNeeded));
  const hasTail = forecasts.some(({ roundShares }) => roundShares.length > count);
  const rounds = Array.from(
    { length: count },
    (_, index) => `${index + 1}${hasTail && index === count - 1 ? "+" : ""}`,
  );
  const series = forecasts.map(({ roundShares }) =>
    rounds.map((_, index) =>
      roundShares.slice(index, index === count - 1 ? undefined : index + 1).reduce((sum, share) => sum + share, 0),
    ),
  );
  const top = Math.ceil(Math.max(...series.flat()) * 20) / 20;
  const step = Math.ceil(count / MOST_TICKS);
  return {
    rounds,
    top: percent(top),
    ticks: rounds
      .map((text, index) => ({ text, x: extent((index + 0.5) / count) }))
      .filter((_, index) => (count - 1 - index) % step === 0),
    charts: series.map((shares, place) => ({
      label: labels[place],
      columns: shares.map((share, index) => ({
        text: percent(share),
        round: rounds[index],
        x: extent((index + 0.1) / count),
        width: extent(0.8 / count),
        y: extent(1 - share / top),
        height: extent(share / top),
      })),
    })),
  };
}

/** Hit points and spells always show, and the rest if any is spent. */
function costsView({ bouts }: Order, forecasts: readonly Forecast[]): CostsView {
  const shown = COSTS.filter(
    (cost) => cost === "hp" || cost === "spells" || forecasts.some(({ costs }) => costs?.[cost].value),
  );
  return {
    columns: shown.map((cost) => t(`Forecast.cost.${cost}`)),
    rows: bouts.map(({ label, encounter: { party } }, index) => {
      const costs = forecasts[index]?.costs;
      const spells = party.flatMap(({ items }) => items.map((item) => (item.type === "spell" ? item.quantity : 0)));
      const stocks: Partial<Record<string, number[]>> = { hp: party.map(({ hp }) => Math.max(0, hp)), spells };
      const figures = shown.flatMap((cost) => {
        const stock = stocks[cost]?.reduce((sum, each) => sum + each, 0);
        if (!costs) return [];
        const of = stock === undefined ? "" : t("Forecast.cost.of", { stock });
        return [{ ...mean(costs[cost], 1), of, width: stock ? extent(costs[cost].value / stock) : "" }];
      });
      return { label, figures };
    }),
  };
}

/** A blow that kills at once and a wound from it that kills later count together. */
function killerView({ killers }: Fate, deaths: number, cast: Cast, name: string, bout: number): KillerView | null {
  const shares = new Map<string, { share: number; example: number }>();
  for (const { by, item, share, example } of killers) {
    const words = by && { by: cast[by.side][by.index]?.kind ?? "", item: itemNameOf(cast, by, item) ?? "" };
    const text = words
      ? t(words.item ? "Forecast.killer.armed" : "Forecast.killer.alone", words)
      : t("Forecast.killer.earlier");
    const before = shares.get(text);
    shares.set(text, { share: share.value + (before?.share ?? 0), example: before?.example ?? example });
  }
  const [first] = [...shares].sort(([, a], [, b]) => b.share - a.share);
  if (!first) return null;
  const [text, { share, example }] = first;
  return {
    text,
    share: t("Forecast.killer.share", { ...chance(proportion(Math.round(share * deaths), deaths)) }),
    show: `${bout} ${example}`,
    showLabel: t("Forecast.killer.show", { name }),
  };
}

export function resultsView(order: Order, forecasts: readonly Forecast[], unplayed: readonly Unplayed[]): ResultsView {
  const { bouts, cast } = order;
  const ruleSets = bouts.map(({ label }) => label);
  const happens = (ending: Ending): boolean => forecasts.some(({ endings }) => endings[ending].value > 0);
  const endings = [
    "victory" as const,
    "slaughter" as const,
    "foesRouted" as const,
    ...(["routed", "unfinished"] as const).filter(happens),
    "wipeOut" as const,
  ];
  const scale = meterScale(forecasts);
  const shownFates = FATES.filter(
    (name) => !RARE_FATES.includes(name) || forecasts.some(({ fates }) => fates.some((fate) => fate[name].value)),
  );
  return {
    fateColumns: shownFates.map((name) => t(`Forecast.fate.${name}`)),
    scale: t("Forecast.scale", { most: percent(scale) }),
    compares: ruleSets.length > 1,
    endings: endings.map((ending) => ({
      tone: ending !== "victory" && ending,
      label: t(`Forecast.ending.${ending}`, { rounds: MOST_ROUNDS }),
    })),
    outcomes: forecasts.map((forecast, index) => ({
      label: ruleSets[index],
      bar: endingsBar(forecast),
      figures: [
        ...endings.map((ending) => chance(forecast.endings[ending])),
        chance(forecast.anyDeath),
        mean(forecast.rounds, 1),
        mean(forecast.weaponsLost, 2),
      ],
    })),
    costs: costsView(order, forecasts),
    unplayed: unplayedView(unplayed, cast),
    characters: cast.party.map(({ name }, place) => ({
      name,
      fates: forecasts.flatMap(({ fates, fights }, index) => {
        const fate = fates[place];
        if (!fate) return [];
        const meters = shownFates.map((befalls) => meter(fate[befalls], befalls, scale));
        return [
          {
            label: ruleSets[index],
            meters,
            killer: killerView(fate, Math.round(fate.dies.value * fights), cast, name, index),
          },
        ];
      }),
    })),
    length: roundsCharts(forecasts, ruleSets),
  };
}
