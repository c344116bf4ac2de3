import type { Estimate } from "../../forecast/estimate.ts";
import { MOST_ROUNDS } from "../../forecast/fights/encounter.ts";
import { type Ending, ENDINGS } from "../../forecast/fights/fight.ts";
import type { Forecast } from "../../forecast/fights/simulation.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { EndingShare, Figure, MeterView, ResultsView, RoundsCharts } from "../contexts/forecast.ts";
import { percent, plusOrMinus } from "../odds/figures.ts";
import type { Order } from "./plan.ts";

/** The rounds chart shows this share of the fights, and gathers the long tail in its last column. */
const CHARTED_SHARE = 0.995;
const FEWEST_COLUMNS = 8;
const MOST_TICKS = 10;
const FATES = ["dies", "maimed", "losesWeapon"] as const;

/** Charts are drawn in percentages of their own size, so that they fit any window. */
function extent(share: number): string {
  return `${(Math.max(0, Math.min(1, share)) * 100).toFixed(2)}%`;
}

function chance({ value, margin }: Estimate): Figure {
  return { text: percent(value), margin: plusOrMinus(margin * 100, 1) };
}

function mean({ value, margin }: Estimate, digits: number): Figure {
  return { text: value.toFixed(digits), margin: plusOrMinus(margin, 2) };
}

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

export function resultsView({ ruleSets, party }: Order, forecasts: readonly Forecast[]): ResultsView {
  const happens = (ending: Ending): boolean => forecasts.some(({ endings }) => endings[ending].value > 0);
  const endings = [
    "victory" as const,
    ...(happens("foesRouted") ? (["slaughter", "foesRouted"] as const) : []),
    ...(["routed", "unfinished"] as const).filter(happens),
    "wipeOut" as const,
  ];
  const scale = meterScale(forecasts);
  return {
    scale: t("Forecast.scale", { most: percent(scale) }),
    compares: ruleSets.length > 1,
    endings: endings.map((ending) => ({
      // Victory has a colour of its own only while the bar does not split it.
      tone: ending === "victory" ? !endings.includes("slaughter") && "slaughter" : ending,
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
    characters: party.map((name, place) => ({
      name,
      fates: forecasts.flatMap(({ fates }, index) => {
        const fate = fates[place];
        if (!fate) return [];
        const meters = FATES.map((befalls) => meter(fate[befalls], befalls, scale));
        return [{ label: ruleSets[index], meters }];
      }),
    })),
    length: roundsCharts(forecasts, ruleSets),
  };
}
