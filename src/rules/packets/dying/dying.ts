import type { Action } from "../../../engine/action.ts";
import { has } from "../../../engine/conditions.ts";
import { altered } from "../../../engine/records.ts";
import { hasReached } from "../../../engine/values.ts";
import { baseOf } from "../../base/games.ts";
import { abilityModifier } from "../../mechanics/ability-scores.ts";
import { die } from "../../mechanics/death.ts";
import { degreeOf } from "../../mechanics/degrees.ts";
import { forget } from "../../mechanics/forget.ts";
import { rollCheck } from "../../mechanics/roll-check.ts";
import { rollSave } from "../../mechanics/saves.ts";
import type { ConOffer, Creature, MutableCreature } from "../../model/creature.ts";
import type { Result } from "../../model/events.ts";
import type { IntentOf } from "../../model/intent.ts";
import { reconcileVitality } from "./reconcile.ts";
import { settleVitality } from "./vitality.ts";

function worsen(action: Action, creature: MutableCreature): void {
  creature.hp -= 1;
  action.tell({ type: "worsened", on: creature.id });
  settleVitality(action, creature, "dying");
}

function climbLadder(action: Action, creature: MutableCreature): void {
  const dc = -creature.hp;
  const rolled = rollSave(action, creature, { save: "fortitude", reason: "dying", purpose: "dyingSave", dc });
  const degree = degreeOf(rolled.face, rolled.total - dc);
  action.tell(Object.assign(rolled, { degree }));
  const rung = action.rules.dyingLadder[degree];
  if (rung === "recovers") creature.hp = 0;
  if (rung === "dead") die(action, creature, "dyingSave");
  else if (rung === "worsens") worsen(action, creature);
  else if (rung !== "holds") settleVitality(action, creature, "stable");
}

/** The save, and for a PC a note of what it changed, so that 1 CON can put it back. */
function dyingSave(action: Action, creature: MutableCreature): void {
  const { hp: hpBefore, conditions: before } = creature;
  climbLadder(action, creature);
  if (creature.profile.rank !== "pc") return;
  const save = action.situation.actionId;
  const conOffer = {
    save,
    hpBefore,
    removed: before.filter((condition) => !creature.conditions.includes(condition)),
    added: creature.conditions.filter((condition) => !before.includes(condition)).map(({ id }) => id),
    hpAfter: creature.hp,
    conditionsAfter: creature.conditions.map(({ id }) => id),
  };
  creature.memory = altered(creature.memory, { conOffer });
  if (creature.con > 1)
    action.tell({ type: "offered", on: creature.id, gmOnly: false, intent: { do: "spendCon", by: creature.id, save } });
}

export function withdrawConOffer(creature: MutableCreature): void {
  if (creature.memory.conOffer) forget(creature, "conOffer");
}

/** At the start of its turn, once a round, a dying creature saves; with the packet off, the d20 base rolls d100. */
export function clingToLife(action: Action, creature: MutableCreature): void {
  const { clock, rules } = action;
  if (!clock || hasReached(creature.memory.dyingSave, clock)) return;
  withdrawConOffer(creature);
  if (!has(creature, "dying") || has(creature, "dead")) return;
  const { stabilizing } = baseOf(rules);
  if (!rules.dying && !stabilizing) {
    reconcileVitality(action, creature);
    return;
  }
  creature.memory = altered(creature.memory, { dyingSave: { combat: clock.combat, round: clock.round } });
  if (rules.dying || !stabilizing) dyingSave(action, creature);
  else if (rollCheck(action, creature, "stabilize", stabilizing).success) settleVitality(action, creature, "stable");
  else worsen(action, creature);
}

/** The offer stands until a later event has changed the character. A clock that only ran down is no such event. `save` asks for one save's. */
export function standingConOffer({ memory: { conOffer }, hp, conditions }: Creature, save?: string): ConOffer | null {
  if (conOffer?.hpAfter !== hp || (save !== undefined && save !== conOffer.save)) return null;
  const ids = conditions.map(({ id }) => id);
  const unchanged =
    ids.every((id) => conOffer.conditionsAfter.includes(id)) && conOffer.added.every((id) => ids.includes(id));
  return unchanged ? conOffer : null;
}

export function spendCon(action: Action, { by, save }: IntentOf<"spendCon">): Result {
  const character = action.creature(by);
  const offer =
    (action.rules.dying ? standingConOffer(character, save) : null) ?? action.refuse({ reason: "noConOffer", on: by });
  if (character.con <= 1) action.refuse({ reason: "conTooLow", on: by });
  const lostBonus = abilityModifier(action.rules, character.con) - abilityModifier(action.rules, character.con - 1);
  character.con -= 1;
  character.maxHp = Math.max(1, character.maxHp - lostBonus * character.profile.conDice);
  character.hp = offer.hpBefore;
  character.conditions = [...character.conditions.filter(({ id }) => !offer.added.includes(id)), ...offer.removed];
  action.tell({ type: "spentCon", on: by, amount: character.con });
  dyingSave(action, character);
  return "done";
}
