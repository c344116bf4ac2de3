/** The XP that a party's winnings bring to each of its members. */
import type { Action } from "../../engine/action.ts";
import type { Id } from "../../engine/values.ts";
import type { CharacterData } from "../sheets/actors.ts";
import { classOf } from "../sheets/class-of.ts";
import { xpBonusOf } from "../sheets/requisites.ts";
import { nextLevelXp, withLevel } from "../sheets/levels.ts";
import type { Books } from "./books.ts";
import { enter } from "./counter.ts";
import type { Sharer } from "./shares.ts";

const RETAINERS_KEEP = 0.5;

interface Prospects {
  /** In a hundred, for prime requisites. */
  readonly bonus: number;
  /** The XP for each level that it has yet to take, in order. */
  readonly steps: readonly number[];
}

export function prospectsOf({ rules }: Action, books: Books, id: Id): Prospects {
  const [sheet, items] = [books.sheet(id), books.items(id)];
  if (sheet?.type !== "character") return { bonus: 0, steps: [] };
  const stepsFrom = (data: CharacterData): number[] => {
    const xp = nextLevelXp(rules, data, items);
    return xp === null ? [] : [xp, ...stepsFrom(withLevel(rules, data, items))];
  };
  const { system } = sheet;
  return { bonus: xpBonusOf(rules, classOf(system, items), system.abilities), steps: stepsFrom(system) };
}

/** No award brings more than one level: XP stops 1 short of the second. */
export function payXp(action: Action, books: Books, sharers: readonly Sharer[], total: number): void {
  const shares = sharers.reduce((sum, { share }) => sum + share, 0);
  for (const { member, share, employer } of sharers.filter((each) => each.share)) {
    const { bonus, steps } = prospectsOf(action, books, member.id);
    const due = Math.floor((total * share * (employer ? RETAINERS_KEEP : 1) * (100 + bonus)) / (shares * 100));
    const second = steps.filter((step) => step > member.xp)[1] ?? Infinity;
    const xp = Math.min(due, second - 1 - member.xp);
    member.xp += xp;
    const reasons = {
      ...(share !== 1 && { share }),
      ...(employer && { retainer: 1 }),
      ...(bonus && { bonus }),
      ...(xp < due && { lost: due - xp }),
    };
    enter(action, member.id, "earned", { xp, reasons, tone: "good" });
  }
}
