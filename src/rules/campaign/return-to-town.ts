import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { copperFor } from "../model/coins.ts";
import type { MutableCreature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { perilOf } from "../time/rest.ts";
import type { Books } from "./books.ts";
import { affairsIn, alter, enter } from "./counter.ts";
import { payXp, prospectsOf } from "./earnings.ts";
import { payWages, release, staysLoyal } from "./retainers.ts";
import { membersIn, type Sharer, sharersIn } from "./shares.ts";
import { restFor } from "./town-rest.ts";

/** What is paid out is struck off the party's sheet, so that it is never paid again. */
function payWinnings(action: Action, books: Books, party: MutableCreature, sharers: readonly Sharer[]): void {
  const { unpaidGold, unpaidXp } = affairsIn(action, party);
  if (!unpaidGold && !unpaidXp) return;
  if (!sharers.some(({ share }) => share)) action.refuse({ reason: "nobodyLeft", on: party.id });
  if (unpaidGold) enter(action, party.id, "broughtBack", { xp: unpaidGold });
  if (unpaidXp) enter(action, party.id, "overcame", { xp: unpaidXp });
  payXp(action, books, sharers, unpaidGold + unpaidXp);
  alter(action, party, { unpaidGold: 0, unpaidXp: 0 });
}

/** Wages and loyalty come up once for each adventure. Arrears are paid as soon as they can be. */
function settleWith(action: Action, { member, employer: id }: Sharer, isAfterAdventure: boolean): void {
  if (!id) return;
  const [employer] = action.creatures([id]);
  if (employer) payWages(action, member, employer, isAfterAdventure ? copperFor(affairsIn(action, member).wage) : 0);
  if (!employer || has(employer, "dead")) enter(action, member.id, "masterless");
  else if (isAfterAdventure && !staysLoyal(action, member))
    enter(action, member.id, "quits", { other: id, tone: "bad" });
  else return;
  release(action, member);
}

function offerLevel(action: Action, books: Books, member: MutableCreature): void {
  const [next = Infinity] = prospectsOf(action, books, member.id).steps;
  if (member.xp < next || has(member, "dead")) return;
  const intent = { do: "levelUp", by: member.id, level: affairsIn(action, member).level + 1 } as const;
  action.tell({ type: "offered", on: member.id, gmOnly: false, intent });
}

export function returnToTown(action: Action, books: Books, deal: IntentOf<"returnToTown">): Result {
  const { party: id, days, emptyHanded = false } = deal;
  const living = membersIn(action, books, id).filter((member) => !has(member, "dead"));
  const party = action.creature(id);
  if (!living.length) action.refuse({ reason: "nobodyLeft", on: id });
  for (const member of living) {
    const condition = perilOf(action, member);
    if (condition) action.refuse({ reason: "inPeril", on: member.id, condition });
  }
  const fighter = living.find((member) => books.isFighting(member.id));
  if (fighter) action.forbid({ reason: "midFight", on: fighter.id });

  const { unpaidGold, unpaidXp } = affairsIn(action, party);
  const isAfterAdventure = emptyHanded || unpaidGold + unpaidXp > 0;
  const sharers = sharersIn(action, books, id);
  payWinnings(action, books, party, sharers);
  for (const sharer of sharers) settleWith(action, sharer, isAfterAdventure);
  if (isAfterAdventure) for (const { member } of sharers) alter(action, member, { illWill: 0 });
  if (days) enter(action, id, "daysOfRest", { words: { days } });
  if (!action.events.length) action.refuse({ reason: "nothingOwed", on: id });
  restFor(action, living, days);
  for (const { member } of sharers) offerLevel(action, books, member);
  return "done";
}
