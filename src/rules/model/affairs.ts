/** What the campaign's rules can alter on a character's or a party's sheet. No rule of combat reads any of it. */
import * as v from "valibot";
import { keysOf } from "../../engine/records.ts";
import { Count, Size, Whole } from "../../engine/values.ts";
import { CoinsSchema, NO_COINS, withChangeMade } from "./coins.ts";

export const AffairsSchema = v.object({
  ...CoinsSchema.entries,
  /** 0 until a character has been given it. */
  startingGold: Count,
  level: Whole,
  /** The XP for the next level, if it was typed. */
  nextLevel: v.nullable(Whole),
  /** A retainer's terms, as `service` on its sheet describes them. */
  employer: v.string(),
  wage: Size,
  share: Size,
  loyalty: Count,
  arrears: Count,
  illWill: Count,
  /** What a party has won since it was last in town: whole gold pieces of treasure, and monsters' XP. */
  unpaidGold: Count,
  unpaidXp: Count,
});
export type Affairs = Readonly<v.InferOutput<typeof AffairsSchema>>;

/** For a sheet that has no place for one. */
export const NO_AFFAIRS: Affairs = {
  ...NO_COINS,
  startingGold: 0,
  level: 0,
  nextLevel: null,
  employer: "",
  wage: 0,
  share: 0,
  loyalty: 0,
  arrears: 0,
  illWill: 0,
  unpaidGold: 0,
  unpaidXp: 0,
};

/** Where each is in a sheet's data. */
export const AFFAIR_PATHS: Record<keyof Affairs, string> = {
  pp: "coins.pp",
  gp: "coins.gp",
  ep: "coins.ep",
  sp: "coins.sp",
  cp: "coins.cp",
  startingGold: "startingGold",
  level: "level",
  nextLevel: "typed.nextLevel",
  employer: "service.employer",
  wage: "service.wage",
  share: "service.share",
  loyalty: "service.loyalty",
  arrears: "service.arrears",
  illWill: "illWill",
  unpaidGold: "unpaid.gold",
  unpaidXp: "unpaid.xp",
};

/** Undefined if it has been changed again since. */
function oneBack(now: unknown, before: unknown, after: unknown): unknown {
  if (typeof now === "number" && typeof before === "number" && typeof after === "number") return now + before - after;
  return before === after ? now : now === after ? before : undefined;
}

/** A count goes back by the difference, with change made if need be. Undefined if any part cannot go back. */
export function affairsBack(now: Affairs | null, before: Affairs | null, after: Affairs | null): Affairs | undefined {
  if (!now || !before || !after) return undefined;
  // Each level has its own hit points, so the last goes first.
  if (before.level !== after.level && now.level !== after.level) return undefined;
  const entries = keysOf(now).map((key) => [key, oneBack(now[key], before[key], after[key])] as const);
  const back = Object.fromEntries(entries) as Affairs;
  const coins = withChangeMade(back);
  const whole = { ...back, ...coins };
  const isPossible = (key: keyof Affairs): boolean =>
    entries.some(([name, value]) => name === key && value !== undefined) && !(Number(whole[key]) < 0);
  return coins && keysOf(now).every(isPossible) ? whole : undefined;
}
