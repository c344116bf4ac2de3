/** What a party holds in common: its loot, and the XP that waits for town. */
import type { Action } from "../../engine/action.ts";
import { has } from "../../engine/conditions.ts";
import { give } from "../actions/give.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { stackFor } from "../sheets/arrival.ts";
import type { Books } from "./books.ts";
import { affairsIn, alter, enter } from "./counter.ts";
import { membersIn } from "./shares.ts";
import { pay } from "./trade.ts";

export function takeLoot(action: Action, books: Books, deal: IntentOf<"takeLoot">): Result {
  const { by, party, item, count, coins } = deal;
  const taker = action.creature(by);
  if (!membersIn(action, books, party).some(({ id }) => id === books.actor(by)))
    action.forbid({ reason: "notAMember", on: by, other: party });
  if (has(taker, "dead")) action.forbid({ reason: "condition", on: by, condition: "dead" });
  // Nobody is said to carry the loot, so there is no telling who could reach it.
  if (action.clock?.round) action.forbid({ reason: "midFight", on: by });
  if (coins || !item) pay(action, books, { do: "pay", by: party, target: by, coins: coins ?? {} });
  if (!item) return "done";
  const ware = books.items(party).find(({ id }) => id === item);
  const onto = ware && stackFor(books.items(by), ware)?.id;
  return give(action, { do: "give", by: party, target: by, item, ...(count && { count }), ...(onto && { onto }) });
}

export function keepXp(action: Action, books: Books, { party: id, xp }: IntentOf<"keepXp">): Result {
  if (!books.party(id)) action.refuse({ reason: "gone", on: id });
  const party = action.creature(id);
  alter(action, party, { unpaidXp: affairsIn(action, party).unpaidXp + xp });
  enter(action, id, "keptXp", { xp });
  return "done";
}
