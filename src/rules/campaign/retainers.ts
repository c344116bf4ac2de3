import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { reactionModifier } from "../actions/morale.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import { afterPaying, coinsFor, copperFor } from "../model/coins.ts";
import type { Creature, MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { firstLoyalty, mostRetainers } from "../sheets/retainers.ts";
import type { Books } from "./books.ts";
import { affairsIn, alter, enter, gain } from "./counter.ts";

const TWO_D6 = [6, 6];

/** Each answer to an offer, with the highest roll that gives it. */
const ANSWERS = [
  ["offended", 2],
  ["declines", 5],
  ["wavers", 8],
  ["hired", 11],
] as const;
type Reply = Exclude<(typeof ANSWERS)[number][0], "wavers"> | "hiredGladly";

function rollHiring(action: Action, employer: Creature, modifier: number): Reply {
  const bonus = reactionModifier(action.rules, employer.profile.cha) + modifier - affairsIn(action, employer).illWill;
  for (;;) {
    const { total } = rollCheck(action, employer, "hiring", { dice: TWO_D6, bonus });
    const answer = ANSWERS.find(([, most]) => total <= most)?.[0] ?? "hiredGladly";
    if (answer !== "wavers") return answer;
  }
}

/** One whose employer has been deleted is free to serve another. */
function isEmployed(action: Action, books: Books, creature: Creature): boolean {
  return books.sheet(affairsIn(action, creature).employer) !== null;
}

export function hire(action: Action, books: Books, deal: IntentOf<"hire">): Result {
  const { by, target, wage, share, modifier = 0, agreed } = deal;
  const [employer, retainer] = [action.creature(by), action.creature(target)];
  const { cha } = books.sheet(by)?.system.abilities ?? action.refuse({ reason: "notACreature", on: by });
  if (!books.sheet(target)) action.refuse({ reason: "notACreature", on: target });
  const actor = books.actor(by) ?? by;
  if (actor === books.actor(target)) action.refuse({ reason: "self", on: by });
  if (isEmployed(action, books, retainer)) action.refuse({ reason: "employed", on: target });
  if (isEmployed(action, books, employer)) action.refuse({ reason: "retainersOwn", on: by });
  if (books.retainers(books.actor(target) ?? target).length) action.refuse({ reason: "retainersOwn", on: target });
  for (const each of [employer, retainer])
    if (has(each, "dead")) action.refuse({ reason: "condition", on: each.id, condition: "dead" });
  if (books.retainers(actor).filter((id) => !books.isDead(id)).length >= mostRetainers(cha))
    action.forbid({ reason: "tooManyRetainers", on: by });

  const reply = agreed ? "hired" : rollHiring(action, employer, modifier);
  if (reply === "offended") alter(action, employer, { illWill: affairsIn(action, employer).illWill + 1 });
  if (reply === "offended" || reply === "declines") {
    enter(action, target, reply, { other: by, tone: "bad" });
    return "done";
  }
  const loyalty = firstLoyalty(cha) + (reply === "hiredGladly" ? 1 : 0);
  alter(action, retainer, { employer: actor, wage, share, loyalty, arrears: 0 });
  enter(action, target, reply, { other: by, tone: "good", coins: coinsFor(copperFor(wage)) });
  return "done";
}

/** Pays what is owed, and `wage` on top in copper pieces: all of it or none. */
export function payWages(action: Action, retainer: MutableCreature, employer: MutableCreature, wage: number): void {
  const owed = affairsIn(action, retainer).arrears + wage;
  if (!owed) return;
  const [left, coins] = [employer.affairs && afterPaying(employer.affairs, owed), coinsFor(owed)];
  alter(action, retainer, { arrears: left ? 0 : owed });
  if (left) {
    alter(action, employer, left);
    gain(action, retainer, coins);
  }
  enter(action, retainer.id, left ? "wage" : "wageOwed", { other: employer.id, coins, ...(!left && { tone: "bad" }) });
}

/** Whatever is still owed is written off, and the card says so. */
export function release(action: Action, retainer: MutableCreature): void {
  const { arrears } = affairsIn(action, retainer);
  if (arrears) enter(action, retainer.id, "leftUnpaid", { coins: coinsFor(arrears), tone: "bad" });
  alter(action, retainer, { employer: "", arrears: 0 });
}

export function dismiss(action: Action, books: Books, { by, target }: IntentOf<"dismiss">): Result {
  const [employer, retainer] = [action.creature(by), action.creature(target)];
  const { employer: named, arrears } = affairsIn(action, retainer);
  if (named !== books.actor(by)) action.refuse({ reason: "notEmployed", on: target });
  enter(action, target, "dismissed", { other: by });
  if (employer.affairs && afterPaying(employer.affairs, arrears)) payWages(action, retainer, employer, 0);
  release(action, retainer);
  return "done";
}

/** Wages that are owed take 1 from the score. */
export function staysLoyal(action: Action, retainer: Creature): boolean {
  const { loyalty, arrears } = affairsIn(action, retainer);
  return (
    rollCheck(action, retainer, "loyalty", { dice: TWO_D6, atMost: loyalty - Math.sign(arrears) }).success === true
  );
}

export function loyalty(action: Action, _books: Books, { by }: IntentOf<"loyalty">): Result {
  const retainer = action.creature(by);
  if (!affairsIn(action, retainer).employer) action.refuse({ reason: "notEmployed", on: by });
  if (has(retainer, "dead")) action.refuse({ reason: "condition", on: by, condition: "dead" });
  staysLoyal(action, retainer);
  return "done";
}
