import type { Change, ConditionChange, FieldChange, ItemChange } from "../../engine/changes.ts";
import { has } from "../../engine/conditions.ts";
import type { Id, Place } from "../../engine/values.ts";
import { stands } from "../../rules/game/resolve.ts";
import { makeRoom } from "../data/bearing.ts";
import { addConditions, removeConditions, replaceConditions } from "../data/conditions.ts";
import { itemHome, updateFor } from "../data/homes.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { creatureOfActor, creatureOfParticipant } from "../world/creatures.ts";
import { positionAt } from "../world/field.ts";
import { combatantOf, combatAround, findParticipant, type Participant } from "../world/participants.ts";
import { handOver } from "./hand-over.ts";

export interface Writing {
  /** Throws if this client should no longer write. */
  readonly check: () => void;
  /** How a creature gets to a new place. */
  readonly moveTo: (token: TokenDocument.Implementation, place: Place) => Promise<unknown>;
}

/** The rules have tested the walls already, and Undo must be able to go back round a corner. */
export function displace(token: TokenDocument.Implementation, place: Place): Promise<unknown> {
  return token.move([positionAt(token, place)], {
    autoRotate: false,
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
  });
}

/** Every kind is named here, so that a new one does not compile until it is written. */
function byKind(changes: readonly Change[]): { [Kind in Change["of"]]: Extract<Change, { of: Kind }>[] } {
  return {
    creature: changes.filter((change) => change.of === "creature"),
    item: changes.filter((change) => change.of === "item"),
    condition: changes.filter((change) => change.of === "condition"),
    owner: changes.filter((change) => change.of === "owner"),
  };
}

async function writeFields(
  { actor, token }: Participant,
  changes: readonly FieldChange[],
  writing: Writing,
): Promise<void> {
  const toToken = updateFor("token", changes);
  const toActor = { ...updateFor("actor", changes), ...(!token && toToken) };
  writing.check();
  if (Object.keys(toActor).length) await actor.update(toActor, { ...OWN_WRITE } as object);
  writing.check();
  if (Object.keys(toToken).length) await token?.update(toToken);
  const place = changes.find((change) => change.field === "at")?.after;
  writing.check();
  if (place && token) await writing.moveTo(token, place);
}

async function writeItems({ actor }: Participant, changes: readonly ItemChange[], { check }: Writing): Promise<void> {
  const updates = [...new Set(changes.map(({ item }) => item))].map((id) => ({
    _id: id,
    system: Object.fromEntries(
      changes.filter(({ item }) => item === id).map(({ field, after }) => [itemHome(field), after]),
    ),
  }));
  if (!updates.length) return;
  check();
  await makeRoom(actor);
  check();
  await actor.updateEmbeddedDocuments("Item", updates, { ...OWN_WRITE } as object);
}

async function writeConditions(
  { actor }: Participant,
  changes: readonly ConditionChange[],
  { check }: Writing,
): Promise<void> {
  check();
  await addConditions(
    actor,
    changes.flatMap(({ before, after }) => (before ? [] : (after ?? []))),
  );
  check();
  await replaceConditions(
    actor,
    changes.flatMap(({ before, after }) => (before ? (after ?? []) : [])),
  );
  check();
  await removeConditions(
    actor,
    changes.flatMap(({ id, after }) => (after ? [] : id)),
  );
}

/** Initiative for all in one write, and the dead marked as defeated. */
async function writeCombatants(changes: readonly Change[], { check }: Writing): Promise<void> {
  const byCombat = new Map<Combat.Implementation, Record<string, unknown>[]>();
  for (const id of new Set(changes.map(({ on }) => on))) {
    const participant = findParticipant(id);
    const { creature, condition } = byKind(changes.filter(({ on }) => on === id));
    const update = updateFor("combatant", creature);
    if (participant && condition.some(({ before, after }) => (before ?? after)?.name === "dead"))
      update["defeated"] = has(creatureOfActor(participant.actor), "dead");
    const combat = participant && Object.keys(update).length ? combatAround([participant]) : null;
    const combatant = participant && combatantOf(participant, combat);
    if (combat && combatant) byCombat.set(combat, [...(byCombat.get(combat) ?? []), { _id: combatant.id, ...update }]);
  }
  for (const [combat, updates] of byCombat) {
    check();
    await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  }
}

function stillDue(participant: Participant, changes: readonly Change[]): Change[] {
  const now = creatureOfParticipant(participant, undefined);
  return changes.filter(
    (change) => change.of !== "owner" && change.on === participant.id && stands(change, now, "before"),
  );
}

/** Makes the changes, touching only values still equal to before. So it is safe to run again after an interruption. */
export async function writeChanges(changes: readonly Change[], writing: Writing): Promise<void> {
  for (const id of new Set<Id>(changes.map(({ on }) => on))) {
    const participant = findParticipant(id);
    if (!participant) continue;
    const due = byKind(stillDue(participant, changes));
    await writeFields(participant, due.creature, writing);
    await writeItems(participant, due.item, writing);
    await writeConditions(participant, due.condition, writing);
  }
  for (const change of byKind(changes).owner) await handOver(change, writing.check);
  await writeCombatants(changes, writing);
}
