import { Action, HALT, type Transfer } from "../../engine/action.ts";
import type { Dice, Need } from "../../engine/dice.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { attack } from "../actions/attack.ts";
import { check, save } from "../actions/checks.ts";
import { award, rest } from "../actions/downtime.ts";
import { give } from "../actions/give.ts";
import { chosenFumble, handle } from "../actions/handling.ts";
import { damage, healing, rowAgainst } from "../actions/hit-points.ts";
import { morale, reaction, remindOfMorale, surrender } from "../actions/morale.ts";
import { breakEngagement, follow, move, stand } from "../actions/move.ts";
import { beginSpell, potion } from "../actions/spells.ts";
import { settle } from "../mechanics/settle.ts";
import type { Block } from "../model/block.ts";
import type { Creature } from "../model/creature.ts";
import type { GameEvent, Result } from "../model/events.ts";
import type { Intent, IntentOf } from "../model/intent.ts";
import { firstAid, spendCon } from "../packets/dying.ts";
import { initiative, surprise } from "../packets/initiative.ts";
import { letGo } from "../packets/maneuvers/grapple.ts";
import { maneuver } from "../packets/maneuvers/maneuver.ts";
import { snatch } from "../packets/maneuvers/snatch.ts";
import { turningRoll, turnUndead } from "../packets/turn-undead.ts";
import { endCombat, round } from "../time/aftermath.ts";
import { endRound, endTurn, startTurn } from "../time/turns.ts";
import type { Rules } from "./settings.ts";

export interface Outcome {
  readonly status: "resolved";
  readonly result: Result;
  readonly events: readonly GameEvent[];
  /** Every creature that the action touched, as it left them. */
  readonly creatures: ReadonlyMap<Id, Creature>;
  readonly transfers: readonly Transfer[];
}

export type Resolution =
  | Outcome
  | { readonly status: "blocked"; readonly block: Block }
  /** `events` is the story so far. Get what is needed, and resolve again from the start. */
  | { readonly status: "waiting"; readonly need: Need; readonly events: readonly GameEvent[] };

/** After a move or an edit made outside the rules, ends the engagements and holds that it broke. */
function settleAround(action: Action, { who }: IntentOf<"settle">): Result {
  action.creatures(who);
  settle(action, true);
  return "done";
}

type Actions = { [Name in Intent["do"]]: (action: Action, intent: IntentOf<Name>) => Result };

const ACTIONS: Actions = {
  attack,
  maneuver,
  snatch,
  damage,
  heal: healing,
  tableRow: rowAgainst,
  move,
  follow,
  stand,
  release: breakEngagement,
  letGo,
  beginSpell,
  potion,
  turnUndead,
  turningRoll,
  firstAid,
  spendCon,
  handle,
  give,
  fumble: chosenFumble,
  save,
  check,
  morale,
  surrender,
  reaction,
  rest,
  award,
  initiative,
  surprise,
  settle: settleAround,
  startTurn,
  endTurn,
  endRound,
  round,
  endCombat,
};

function play<Name extends Intent["do"]>(action: Action, name: Name, intent: IntentOf<Name>): Result {
  return ACTIONS[name](action, intent);
}

export function outcomeOf({ events, touched, transfers }: Action, result: Result): Outcome {
  return { status: "resolved", result, events, creatures: touched, transfers };
}

/** Plays one intent. It is synchronous and deterministic, and changes nothing that it is given. */
export function resolve(rules: Rules, situation: Situation, intent: Intent, dice: Dice): Resolution {
  const action = new Action(rules, situation, dice, intent.override === true);
  try {
    const result = play(action, intent.do, intent);
    settle(action);
    remindOfMorale(action);
    return outcomeOf(action, result);
  } catch (error) {
    const { halted, events } = action;
    if (error !== HALT || !halted) throw error;
    return "block" in halted
      ? { status: "blocked", block: halted.block }
      : { status: "waiting", need: halted.need, events };
  }
}

/** The situation that an outcome leaves. */
export function situationAfter(situation: Situation, outcome: Outcome): Situation {
  return { ...situation, creatures: new Map([...situation.creatures, ...outcome.creatures]) };
}

/** What an action's own blow did to its target: free attacks strike the other way, and a venom's damage comes later. */
export function damageDealt(events: readonly GameEvent[], target: Id): number {
  for (const event of events) if (event.type === "damaged" && event.on === target) return event.amount;
  return 0;
}
