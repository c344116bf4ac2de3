import { MemorySchema } from "../../rules/game/schemas.ts";
import { sideAfter } from "../../rules/mechanics/condition-effects.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { creatureOf } from "../../rules/sheets/creature-of.ts";
import { holdingsOf } from "../../rules/sheets/party.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { asBorne } from "../data/bearing.ts";
import { conditionsOf } from "../data/conditions.ts";
import { itemSheetsOf, partyDataOf, sheetOf } from "../data/sheets.ts";
import { placeOf } from "./field.ts";
import type { Participant } from "./participants.ts";

export const SIDES = ["friendly", "hostile", "neutral"] as const;

/** An actor as the engine sees it, conditions included, but in no fight. */
export function creatureOfActor(actor: Actor.Implementation, rules: Rules = worldRules()): Creature {
  const party = partyDataOf(actor);
  if (party) return holdingsOf(rules, actor.uuid, party, itemSheetsOf(actor));
  return asBorne({
    ...creatureOf(rules, actor.uuid, sheetOf(actor), itemSheetsOf(actor), conditionsOf(actor)),
    hpDrained: actor.getFlag(SYSTEM_ID, "hpDrained") ?? 0,
    memory: readStoredJson(MemorySchema, actor.getFlag(SYSTEM_ID, "memory")) ?? {},
  });
}

export function engagingOf({ actor, token }: Participant): readonly string[] {
  const stored: unknown = token ? token.getFlag(SYSTEM_ID, "engaging") : actor.getFlag(SYSTEM_ID, "engaging");
  return Array.isArray(stored) ? stored.filter((id) => typeof id === "string") : [];
}

function sideFrom(disposition: number | undefined, combatant: Combatant.Implementation | undefined): string {
  const { FRIENDLY, NEUTRAL } = CONST.TOKEN_DISPOSITIONS;
  return (
    combatant?.getFlag(SYSTEM_ID, "side") ??
    (disposition === FRIENDLY ? "friendly" : disposition === NEUTRAL ? "neutral" : "hostile")
  );
}

/** Sides come from token disposition, unless the GM has changed one in the tracker. */
export function sideOfParticipant(
  { actor, token }: Participant,
  combatant: Combatant.Implementation | undefined,
): string {
  return sideFrom((token ?? actor.prototypeToken).disposition, combatant);
}

/** The side that it fights for now, which is another's while that one controls it. */
export function presentSideOf(participant: Participant, combatant: Combatant.Implementation | undefined): string {
  return sideAfter(conditionsOf(participant.actor), sideOfParticipant(participant, combatant));
}

/** It never asks a token for its actor, which v14 withholds while the world loads and the tracker is first sorted. */
export function sideOfCombatant(combatant: Combatant.Implementation): string {
  return sideFrom((combatant.token ?? combatant.actor?.prototypeToken)?.disposition, combatant);
}

export function creatureOfParticipant(
  participant: Participant,
  combatant: Combatant.Implementation | undefined,
): Creature {
  const { id, actor, token } = participant;
  const initiative = combatant?.initiative ?? null;
  const creature = creatureOfActor(actor);
  const side = sideOfParticipant(participant, combatant);
  return {
    ...creature,
    id,
    profile: { ...creature.profile, side, width: token?.width ?? 1, height: token?.height ?? 1 },
    initiative,
    initiativeRoll: initiative === null ? null : (combatant?.getFlag(SYSTEM_ID, "roll") ?? null),
    initiativeLot: initiative === null ? null : (combatant?.getFlag(SYSTEM_ID, "lot") ?? null),
    moraleHeld: combatant?.getFlag(SYSTEM_ID, "moraleHeld") ?? 0,
    at: token && placeOf(token),
    engaging: engagingOf(participant),
  };
}
