import type { Action } from "../../engine/action.ts";
import type { Dice } from "../../engine/dice.ts";
import type { Resolution } from "../../engine/outcome.ts";
import { resolveBy } from "../../engine/resolve.ts";
import type { Situation } from "../../engine/situation.ts";
import { settle } from "../combat/settle.ts";
import { BOOK } from "../game/resolve.ts";
import type { Rules } from "../model/declared.ts";
import type { Result } from "../model/events.ts";
import type { Deal, IntentOf } from "../model/intent.ts";
import type { Books } from "./books.ts";
import { findTraps, forceDoor, listen, search } from "./exploring.ts";
import { levelUp } from "./level-up.ts";
import { keepXp, takeLoot } from "./loot.ts";
import { dismiss, hire, loyalty } from "./retainers.ts";
import { returnToTown } from "./return-to-town.ts";
import { split } from "./split.ts";
import { setOut } from "./setting-out.ts";
import { buy, pay, sell } from "./trade.ts";
import { hoard, takeHoard } from "./treasure.ts";

type Plays = { [Name in Deal["do"]]: (action: Action, books: Books, deal: IntentOf<Name>) => Result };

const PLAYS: Plays = {
  buy,
  sell,
  pay,
  setOut,
  hoard,
  takeHoard,
  split,
  levelUp,
  takeLoot,
  keepXp,
  hire,
  dismiss,
  loyalty,
  returnToTown,
  listen,
  search,
  forceDoor,
  findTraps,
};

function playOne<Name extends Deal["do"]>(action: Action, books: Books, name: Name, deal: IntentOf<Name>): Result {
  return PLAYS[name](action, books, deal);
}

/** As `resolve`, for an intent that reads the books. */
export function resolveDeal(rules: Rules, situation: Situation, books: Books, deal: Deal, dice: Dice): Resolution {
  const play = (action: Action): Result => {
    const result = playOne(action, books, deal.do, deal);
    settle(action);
    return result;
  };
  return resolveBy({ ...BOOK, play }, rules, situation, deal, dice);
}
