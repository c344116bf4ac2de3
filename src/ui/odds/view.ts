import { t } from "../../foundry/core/i18n.ts";
import { conditionLabel } from "../../foundry/data/conditions.ts";
import { acText } from "../format/numbers.ts";
import { percent, plusOrMinus } from "./figures.ts";
import type { BlindOdds } from "../../forecast/odds/blind-odds.ts";
import {
  type AttackChances,
  type Chances,
  isSampled,
  type ManeuverChances,
  type Precision,
} from "../../forecast/odds/chances.ts";
import type { Fate } from "../../forecast/odds/extras.ts";

export interface OddsLine {
  readonly label: string;
  readonly figure: string;
  /** How much of its bar is filled; null for a figure that is not a chance. */
  readonly chance: number | null;
  readonly tone: "good" | "great" | "bad";
}

export interface OddsView {
  readonly lines: readonly OddsLine[];
  readonly notes: readonly string[];
}

function line(label: string, chance: number, tone: OddsLine["tone"]): OddsLine {
  return { label, figure: percent(chance), chance, tone };
}

function ifPossible(label: string, chance: number, tone: OddsLine["tone"]): OddsLine[] {
  return chance ? [line(label, chance, tone)] : [];
}

function amount(label: string, mean: number): OddsLine {
  return { label, figure: mean.toFixed(1), chance: null, tone: "good" };
}

function precisionNotes(precision: Precision): string[] {
  if (precision.exact) return [t("Odds.exact")];
  if (!isSampled(precision)) return [];
  const { samples, margin } = precision;
  return [t("Odds.sampled", { samples: samples.toLocaleString(), margin: plusOrMinus(margin * 100, 1) })];
}

function verdictLines({ hit, critical, fumble }: AttackChances): OddsLine[] {
  return [
    line(t("Odds.hit"), hit + critical, "good"),
    line(t("Odds.critical"), critical, "great"),
    ...ifPossible(t("Odds.fumble"), fumble, "bad"),
  ];
}

function fateName({ name, label = "" }: Fate): string {
  return name === "dead" || name === "felled" ? t(`Odds.fate.${name}`) : conditionLabel({ name, label });
}

function harmLines({ chances: { stagger, kill, meanDamage }, fates }: Chances & { kind: "attack" }): OddsLine[] {
  return [
    ...ifPossible(t("Odds.stagger"), stagger, "great"),
    line(t("Odds.kill"), kill, "great"),
    ...fates.flatMap((fate) => ifPossible(fateName(fate), fate.chance, "great")),
    amount(t("Odds.meanDamage"), meanDamage),
  ];
}

function maneuverLines({ success, backfire }: ManeuverChances): OddsLine[] {
  return [line(t("Odds.success"), success, "good"), ...ifPossible(t("Odds.backfire"), backfire, "bad")];
}

function listNote(wording: string, parts: readonly string[]): string[] {
  return parts.length ? [t(wording, { list: parts.join("; ") })] : [];
}

function chancesView(odds: Chances): OddsView {
  const { chances, foreign, precision } = odds;
  if (chances.lost) return { lines: [], notes: [t("Odds.lost")] };
  if (odds.kind === "attack" && odds.unrolled) return { lines: [], notes: [t(`Odds.unrolled.${odds.unrolled}`)] };
  const omitted = odds.kind === "attack" ? odds.omissions.map((omission) => t(`Odds.omission.${omission}`)) : [];
  const unrollable = foreign ? [t("Odds.foreign", { formula: foreign.formula ?? "" })] : [];
  if (foreign?.purpose.startsWith("free.")) return { lines: [], notes: unrollable };
  const own =
    odds.kind === "maneuver"
      ? maneuverLines(odds.chances)
      : [...verdictLines(odds.chances), ...(foreign ? [] : harmLines(odds))];
  return {
    lines: [...own, ...ifPossible(t("Odds.stopped"), chances.stopped, "bad")],
    notes: [...unrollable, ...precisionNotes(precision), ...listNote("Odds.leftOut", omitted)],
  };
}

function reachView(odds: BlindOdds, aimed: boolean): OddsView {
  const { against, rungs, fumble, meanDamage, fates, unrolled, precision } = odds;
  if (unrolled)
    return { lines: [], notes: [t(unrolled === "cutDown" ? "Odds.mayCutDown" : "Odds.unrolled.imageStruck")] };
  if (!rungs.length) return { lines: [], notes: [t("Odds.lost")] };
  const label = (reaches: number): string =>
    against === "ac" ? t("Odds.reachesAc", { ac: acText(reaches) }) : t("Odds.reachesDc", { dc: reaches });
  return {
    lines: [
      ...rungs.map(({ reaches, chance }) => line(label(reaches), chance, "good")),
      ...ifPossible(t("Odds.fumble"), fumble, "bad"),
      ...(meanDamage === null ? [] : [amount(t("Odds.plainDamage"), meanDamage)]),
    ],
    notes: [
      t(aimed ? "Odds.hidden" : "Odds.noTarget"),
      ...(precision.exact ? [] : precisionNotes(precision)),
      ...listNote("Odds.uncounted", fates.map(fateName)),
    ],
  };
}

export function oddsView(odds: Chances | BlindOdds, aimed: boolean): OddsView {
  return odds.kind === "reach" ? reachView(odds, aimed) : chancesView(odds);
}
