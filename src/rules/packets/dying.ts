import { abilityModifier } from "../base/abilities.ts";
import { conditionBlock } from "../base/condition-effects.ts";
import { degreeOf } from "../base/degrees.ts";
import { ADJACENT, isWithin } from "../base/distance.ts";
import { rollCheck } from "../base/roll-check.ts";
import { rollSave } from "../base/saves.ts";
import { die, settleVitality } from "../base/vitality.ts";
import type { Fight } from "../fight.ts";
import { type Creature, type Fighter, has, type Memory } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { hasReached } from "../model/values.ts";

const STABLE_ON_D100 = 10;
const FIRST_AID_DC = 15;

function worsen(fight: Fight, creature: Fighter): void {
  creature.hp -= 1;
  fight.tell({ type: "worsened", on: creature.id });
  settleVitality(fight, creature, "dying");
}

function climbLadder(fight: Fight, creature: Fighter): void {
  const dc = -creature.hp;
  const rolled = rollSave(fight, creature, { save: "fortitude", reason: "dying", purpose: "dyingSave", dc });
  const degree = degreeOf(rolled.face, rolled.total - dc);
  fight.tell({ ...rolled, degree });
  const rung = fight.packets.dyingLadder[degree];
  if (rung === "recovers") creature.hp = 0;
  if (rung === "dead") die(fight, creature, "dyingSave");
  else if (rung === "worsens") worsen(fight, creature);
  else if (rung !== "holds") settleVitality(fight, creature, "stable");
}

/** The save, and for a PC a note of what it changed, so that 1 CON can put it back. */
function dyingSave(fight: Fight, creature: Fighter): void {
  const { hp: hpBefore, conditions: before } = creature;
  climbLadder(fight, creature);
  if (creature.rank !== "pc") return;
  const conOffer = {
    hpBefore,
    removed: before.filter((condition) => !creature.conditions.includes(condition)),
    added: creature.conditions.filter((condition) => !before.includes(condition)).map(({ id }) => id),
    hpAfter: creature.hp,
    conditionsAfter: creature.conditions.map(({ id }) => id),
  };
  creature.memory = { ...creature.memory, conOffer };
  if (creature.con > 1)
    fight.tell({ type: "offered", on: creature.id, gmOnly: false, intent: { do: "spendCon", by: creature.id } });
}

function withoutOffer({ ...memory }: Memory): Memory {
  delete memory.conOffer;
  return memory;
}

/** At the start of its turn, once a round, a dying creature saves; with the packet off, the d20 base rolls d100. */
export function clingToLife(fight: Fight, creature: Fighter): void {
  const { clock, packets } = fight;
  if (!clock || hasReached(creature.memory.dyingSave, clock)) return;
  if (creature.memory.conOffer) creature.memory = withoutOffer(creature.memory);
  if (!has(creature, "dying") || (!packets.dying && packets.base === "classic")) return;
  creature.memory = { ...creature.memory, dyingSave: { combat: clock.combat, round: clock.round } };
  if (packets.dying) dyingSave(fight, creature);
  else if (rollCheck(fight, creature, { reason: "stabilize", dice: [100], atMost: STABLE_ON_D100 }).success) {
    settleVitality(fight, creature, "stable");
  } else worsen(fight, creature);
}

/** The offer stands until a later event has changed the character. A clock that only ran down is no such event. */
export function standingConOffer({
  memory: { conOffer },
  hp,
  conditions,
}: Creature): NonNullable<Memory["conOffer"]> | null {
  if (conOffer?.hpAfter !== hp) return null;
  const ids = conditions.map(({ id }) => id);
  const unchanged =
    ids.every((id) => conOffer.conditionsAfter.includes(id)) && conOffer.added.every((id) => ids.includes(id));
  return unchanged ? conOffer : null;
}

export function spendCon(fight: Fight, { by }: IntentOf<"spendCon">): Result {
  const character = fight.fighter(by);
  const offer =
    (fight.packets.dying ? standingConOffer(character) : null) ?? fight.refuse({ reason: "noConOffer", on: by });
  if (character.con <= 1) fight.refuse({ reason: "conTooLow", on: by });
  const lostBonus = abilityModifier(fight.packets, character.con) - abilityModifier(fight.packets, character.con - 1);
  character.con -= 1;
  character.maxHp = Math.max(1, character.maxHp - lostBonus * character.conDice);
  character.hp = offer.hpBefore;
  character.conditions = [...character.conditions.filter(({ id }) => !offer.added.includes(id)), ...offer.removed];
  fight.tell({ type: "spentCon", on: by, amount: character.con });
  dyingSave(fight, character);
  return "done";
}

/** A full round's work. The d20 base asks for a Heal check. */
export function firstAid(fight: Fight, { by, target }: IntentOf<"firstAid">): Result {
  const healer = fight.fighter(by);
  const patient = fight.fighter(target);
  const between = { on: by, other: target };
  fight.forbid(conditionBlock(healer, "act"));
  if (!has(patient, "dying")) fight.refuse({ reason: "notDying", ...between });
  if (!isWithin(fight.field, healer, patient, ADJACENT)) fight.forbid({ reason: "outOfReach", ...between });
  const check = { reason: "firstAid", dice: [20], bonus: healer.healSkill, atLeast: FIRST_AID_DC } as const;
  if (fight.packets.base === "classic" || rollCheck(fight, healer, check).success)
    settleVitality(fight, patient, "stable");
  return "done";
}
