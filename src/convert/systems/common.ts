/** What the three systems store alike. */
import { COINS, type Coins } from "../../rules/model/coins.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { SPELL_LEVELS } from "../../rules/sheets/actors.ts";
import { MOST_HIT_POINTS, MOST_LEVELS } from "../../rules/sheets/entries.ts";
import { quote } from "../../statblock/model/warnings.ts";
import type { Described, ForeignCharacter, ForeignCreature, ForeignItem } from "../model/foreign.ts";
import { type Fact, type Field, known, type Remarks, type Span } from "../model/remarks.ts";
import type { Stored } from "../model/stored.ts";

/** What a descending figure and its ascending twin add up to. */
export const TWIN_SUM = 19;
export const FIGURE: Span = [-99, 99];
export const COUNT: Span = [0, 1_000_000_000];
export const LEVEL: Span = [0, MOST_LEVELS];

export type ItemReader = (system: Stored, described: Described, item: Stored) => ForeignItem;

export function withFacts(described: Described, ...facts: Fact[]): Described {
  return { ...described, facts: known(...facts) };
}

/** In the order of the old sheet. One of a type that has no reader is kept as text. */
export function itemsOf(actor: Stored, remarks: Remarks, readers: Record<string, ItemReader>): ForeignItem[] {
  const stored = actor.list("items");
  const items = stored.filter(({ name }) => name);
  if (items.length < stored.length) remarks.add("itemsUnread", { count: stored.length - items.length });
  return items
    .toSorted((a, b) => (a.number("sort") ?? 0) - (b.number("sort") ?? 0))
    .map((item) => {
      const { name: whole, type } = item;
      const name = quote(whole);
      const text = paragraphs(name === whole ? "" : whole, item.system.prose("description"));
      const described = { name, img: item.text("img"), text, facts: [] };
      const read = Object.hasOwn(readers, type) ? readers[type] : undefined;
      if (!read) remarks.add("itemType", { name, type });
      return (
        read?.(item.system, described, item) ?? { ...described, type: "ability", save: "", roll: "", atMost: null }
      );
    });
}

/**
 * The ascending one of two figures, of which a sheet shows one and may leave the other at its `initial`.
 * Where both were changed and they disagree, the descending one is taken, since that is shown by default.
 */
export function ascendingOf(
  remarks: Remarks,
  field: Field,
  texts: readonly [descending: string, ascending: string],
  initial: readonly [descending: number, ascending: number],
): number | null {
  const [down = null, up = null] = texts.map((text) => remarks.whole(field, text, FIGURE));
  if (down === null) return up;
  if (up === null || up === initial[1] || down + up === TWIN_SUM) return TWIN_SUM - down;
  if (down === initial[0]) return up;
  remarks.add("twinsDisagree", { descending: down, ascending: up }, field);
  return TWIN_SUM - down;
}

export function hitPointsOf(hp: Stored, remarks: Remarks): Pick<ForeignCreature, "hp" | "maxHp"> {
  return {
    hp: remarks.whole("hp", hp.text("value"), [-MOST_HIT_POINTS, MOST_HIT_POINTS]),
    maxHp: remarks.whole("hp", hp.text("max"), [0, MOST_HIT_POINTS]),
  };
}

/** A sheet that was never filled in holds 0. */
function filledIn(remarks: Remarks, field: Field, text: string): number | null {
  return text === "0" ? null : remarks.whole(field, text, [1, FIGURE[1]]);
}

export function savesOf(system: Stored, remarks: Remarks, paths: readonly string[]): ForeignCreature["saves"] {
  const [death = null, wands = null, paralysis = null, breath = null, spells = null] = paths.map((path) =>
    filledIn(remarks, "saves", system.text(path)),
  );
  return { death, wands, paralysis, breath, spells };
}

export function scoresOf(scores: Stored, remarks: Remarks): ForeignCharacter["scores"] {
  const read = ABILITY_SCORES.map((name) => [name, filledIn(remarks, "abilities", scores.text(name))]);
  return Object.fromEntries(read) as ForeignCharacter["scores"];
}

export function coinsOf(purse: Stored, remarks: Remarks): Partial<Coins> {
  return Object.fromEntries(COINS.map((coin) => [coin, remarks.whole("coins", purse.text(coin), COUNT) ?? 0]));
}

export function slotsOf(remarks: Remarks, textAt: (level: string) => string): number[] {
  return SPELL_LEVELS.map((level) => remarks.whole("slots", textAt(level), [0, FIGURE[1]]) ?? 0);
}

export function paragraphs(...texts: string[]): string {
  return texts.filter(Boolean).join("\n\n");
}
