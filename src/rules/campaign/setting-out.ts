import type { Action } from "../../engine/action.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { isForSale, isPlainGear } from "../sheets/prices.ts";
import { isUnidentified } from "../sheets/unidentified.ts";
import type { Books, Ware } from "./books.ts";
import { affairsIn, alter, enter, gain } from "./counter.ts";
import { buy } from "./trade.ts";

/** All that the dice can give. */
const MOST_GOLD = 180;

/** A spell book has no price, and comes with the calling. */
function isForBeginners(ware: Ware): boolean {
  return isForSale(ware) || (isPlainGear(ware) && !isUnidentified(ware));
}

/** A character is given its starting gold once, and buys its kit from that. */
export function setOut(action: Action, books: Books, { by, gold, wares }: IntentOf<"setOut">): Result {
  const beginner = action.creature(by);
  if (books.sheet(by)?.type !== "character") action.refuse({ reason: "noPurse", on: by });
  const { startingGold, level } = affairsIn(action, beginner);
  if (startingGold || level > 1 || beginner.xp) action.refuse({ reason: "hasSetOut", on: by });
  if (gold > MOST_GOLD) action.forbid({ reason: "tooMuchGold", on: by });
  alter(action, beginner, { startingGold: gold });
  gain(action, beginner, { gp: gold });
  enter(action, by, "setOut", { coins: { gp: gold }, tone: "good" });
  return wares.length ? buy(action, books, { by, wares }, isForBeginners) : "done";
}
