import type { Action } from "../../engine/action.ts";
import { attack } from "../actions/attack.ts";
import { check, save, turningRoll } from "../actions/checks.ts";
import { award } from "../actions/experience.ts";
import { firstAid } from "../actions/first-aid.ts";
import { give } from "../actions/give.ts";
import { handle } from "../actions/handling.ts";
import { breakFree, callSave } from "../actions/hazards.ts";
import { damage, healing, rowAgainst, setHp } from "../actions/hit-points.ts";
import { initiative, surprise } from "../actions/initiative.ts";
import { maneuver } from "../actions/maneuver.ts";
import { morale, reaction, surrender } from "../actions/morale.ts";
import { follow, move, stand } from "../actions/move.ts";
import { snatch } from "../actions/snatch.ts";
import { beginSpell, potion, use } from "../actions/spells.ts";
import { setLight } from "../light/burning.ts";
import type { Result } from "../model/events.ts";
import type { Deal, Intent, IntentOf } from "../model/intent.ts";
import { spendCon } from "../packets/dying/dying.ts";
import { breakEngagement } from "../packets/engagement.ts";
import { chosenFumble } from "../packets/fumbles.ts";
import { letGo } from "../packets/maneuvers/grapple.ts";
import { turnUndead } from "../packets/turn-undead/turning.ts";
import { endCombat, round } from "../time/aftermath.ts";
import { passTime } from "../time/pass-time.ts";
import { reconcile } from "../time/reconcile.ts";
import { rest } from "../time/rest.ts";
import { endRound, endTurn, startTurn } from "../time/turns.ts";
import { playBy } from "./attempts.ts";

type Played = Exclude<Intent, Deal>["do"];
type Plays = { [Name in Played]: (action: Action, intent: IntentOf<Name>) => Result };

const PLAYS: Plays = {
  attack,
  maneuver,
  snatch,
  damage,
  heal: healing,
  setHp,
  tableRow: rowAgainst,
  move,
  follow,
  stand,
  release: breakEngagement,
  letGo,
  beginSpell,
  potion,
  use,
  callSave,
  breakFree,
  setLight,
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
  settle: reconcile,
  startTurn,
  endTurn,
  endRound,
  round,
  endCombat,
  passTime,
};

const BY_NAME = new Map(Object.entries(PLAYS)) as ReadonlyMap<string, (action: Action, intent: Intent) => Result>;

/** A deal is not played here. */
function playAny(action: Action, intent: Intent): Result {
  return BY_NAME.get(intent.do)?.(action, intent) ?? action.refuse({ reason: "nothingToDo", on: "" });
}

export function play(action: Action, intent: Intent): Result {
  return playBy(action, intent, playAny);
}
