import type { Action } from "../../engine/action.ts";
import { endOverdue } from "../../engine/expiry.ts";
import { attack } from "../actions/attack.ts";
import { check, save, turningRoll } from "../actions/checks.ts";
import { award, rest } from "../actions/downtime.ts";
import { firstAid } from "../actions/first-aid.ts";
import { give } from "../actions/give.ts";
import { handle } from "../actions/handling.ts";
import { damage, healing, rowAgainst } from "../actions/hit-points.ts";
import { initiative, surprise } from "../actions/initiative.ts";
import { maneuver } from "../actions/maneuver.ts";
import { morale, reaction, remindOfMorale, surrender } from "../actions/morale.ts";
import { follow, move, stand } from "../actions/move.ts";
import { snatch } from "../actions/snatch.ts";
import { beginSpell, potion } from "../actions/spells.ts";
import { settle } from "../combat/settle.ts";
import type { Result } from "../model/events.ts";
import type { Intent, IntentOf } from "../model/intent.ts";
import { spendCon } from "../packets/dying/dying.ts";
import { breakEngagement } from "../packets/engagement.ts";
import { chosenFumble } from "../packets/fumbles.ts";
import { letGo } from "../packets/maneuvers/grapple.ts";
import { turnUndead } from "../packets/turn-undead/turn-undead.ts";
import { endCombat, round } from "../time/aftermath.ts";
import { endRound, endTurn, startTurn } from "../time/turns.ts";

/** After a move or an edit made outside the rules, ends whatever it has made impossible. */
function settleAround(action: Action, { who }: IntentOf<"settle">): Result {
  for (const creature of action.creatures(who)) endOverdue(action, creature);
  settle(action, true);
  return "done";
}

type Plays = { [Name in Intent["do"]]: (action: Action, intent: IntentOf<Name>) => Result };

const PLAYS: Plays = {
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

function playOne<Name extends Intent["do"]>(action: Action, name: Name, intent: IntentOf<Name>): Result {
  return PLAYS[name](action, intent);
}

export function play(action: Action, intent: Intent): Result {
  const result = playOne(action, intent.do, intent);
  settle(action);
  remindOfMorale(action);
  return result;
}
