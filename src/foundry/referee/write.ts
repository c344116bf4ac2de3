import { type Change, type ConditionChange, factOf, type FieldChange, type ItemChange } from "../../engine/changes.ts";
import type { GoodsChange } from "../../engine/goods-change.ts";
import { type Id, type Place, samePlace } from "../../engine/values.ts";
import type { Walk } from "../../referee/host.ts";
import { makeRoom } from "../data/bearing.ts";
import { addConditions, replaceConditions } from "../data/condition-writes.ts";
import { removeConditions } from "../data/conditions.ts";
import { itemHome, updateFor } from "../data/homes.ts";
import { nextSort } from "../edits/item-order.ts";
import { placeOf, positionAt, positionOf } from "../world/field.ts";
import { combatantOf, combatAround, findParticipant, type Participant } from "../world/participants.ts";
import { untilArrived } from "./arrival.ts";
import { handOver } from "./hand-over.ts";

type Token = TokenDocument.Implementation;

/** Gives the options for a write that sets these facts, or throws if this client should no longer write. */
export type Sign = (facts: readonly string[]) => object;

/** The rules have tested the walls already, and Undo must be able to go back round a corner. */
export function displace(token: Token, place: Place): Promise<unknown> {
  return token.move([positionAt(token, place)], {
    autoRotate: false,
    constrainOptions: { ignoreWalls: true, ignoreCost: true },
  });
}

function moveTo(token: Token, place: Place, walk: Walk | undefined): Promise<void> {
  const last = walk?.by === token.uuid && samePlace(place, walk.to) ? walk.waypoints.at(-1) : undefined;
  const arrives = walk && last && samePlace(placeOf(token, { ...positionOf(token), ...last }), place);
  return untilArrived(token, place, arrives ? token.move([...walk.waypoints]) : displace(token, place));
}

/** Every kind is named here, so that a new one does not compile until it is written. */
function byKind(changes: readonly Change[]): { [Kind in Change["of"]]: Extract<Change, { of: Kind }>[] } {
  return {
    creature: changes.filter((change) => change.of === "creature"),
    item: changes.filter((change) => change.of === "item"),
    condition: changes.filter((change) => change.of === "condition"),
    goods: changes.filter((change) => change.of === "goods"),
    owner: changes.filter((change) => change.of === "owner"),
  };
}

async function writeFields(
  { actor, token }: Participant,
  changes: readonly FieldChange[],
  sign: Sign,
  walk: Walk | undefined,
): Promise<void> {
  const facts = changes.map(factOf);
  const toToken = updateFor("token", changes);
  const toActor = { ...updateFor("actor", changes), ...(!token && toToken) };
  const place = changes.find((change) => change.field === "at")?.after;
  if (Object.keys(toActor).length) await actor.update(toActor, sign(facts));
  if (Object.keys(toToken).length) await token?.update(toToken, sign(facts));
  sign([]);
  if (place && token) await moveTo(token, place, walk);
}

async function writeItems({ actor }: Participant, changes: readonly ItemChange[], sign: Sign): Promise<void> {
  const updates = [...new Set(changes.map(({ item }) => item))].map((id) => ({
    _id: id,
    system: Object.fromEntries(
      changes.filter(({ item }) => item === id).map(({ field, after }) => [itemHome(field), after]),
    ),
  }));
  if (!updates.length) return;
  sign([]);
  await makeRoom(actor);
  await actor.updateEmbeddedDocuments("Item", updates, sign(changes.map(factOf)));
}

/** What is put back keeps its old place in the list, and what is new goes last. */
async function writeGoods({ actor }: Participant, changes: readonly GoodsChange[], sign: Sign): Promise<void> {
  const facts = changes.map(factOf);
  const made = changes.flatMap(({ item, after }, index) =>
    after ? ({ sort: nextSort(actor) + index, ...after.record, _id: item } as Item.CreateData) : [],
  );
  const gone = changes.flatMap(({ item, after }) => (after ? [] : item));
  if (made.length) await actor.createEmbeddedDocuments("Item", made, { keepId: true, ...sign(facts) });
  if (gone.length) await actor.deleteEmbeddedDocuments("Item", gone, sign(facts));
}

async function writeConditions({ actor }: Participant, changes: readonly ConditionChange[], sign: Sign): Promise<void> {
  const facts = changes.map(factOf);
  const added = changes.flatMap(({ before, after }) => (before ? [] : (after ?? [])));
  const altered = changes.flatMap(({ before, after }) => (before ? (after ?? []) : []));
  const ended = changes.flatMap(({ id, after }) => (after ? [] : id));
  await addConditions(actor, added, sign(facts));
  await replaceConditions(actor, altered, sign(facts));
  await removeConditions(actor, ended, sign(facts));
}

/** Initiative for all in one write, and the dead marked as defeated. */
async function writeCombatants(
  changesOf: ReadonlyMap<Participant, readonly Change[]>,
  sign: Sign,
  isDead: (participant: Participant, death: ConditionChange) => boolean,
): Promise<void> {
  const byCombat = new Map<Combat.Implementation, Record<string, unknown>[]>();
  for (const [participant, changes] of changesOf) {
    const { creature, condition } = byKind(changes);
    const update = updateFor("combatant", creature);
    const deaths = condition.filter(({ before, after }) => (before ?? after)?.name === "dead");
    const combat = deaths.length || Object.keys(update).length ? combatAround([participant]) : null;
    const combatant = combatantOf(participant, combat);
    if (!combat || !combatant) continue;
    const defeated = deaths.some((death) => isDead(participant, death));
    if (deaths.length && defeated !== combatant.defeated) update["defeated"] = defeated;
    if (Object.keys(update).length)
      byCombat.set(combat, [...(byCombat.get(combat) ?? []), { _id: combatant.id, ...update }]);
  }
  for (const [combat, updates] of byCombat)
    await combat.updateEmbeddedDocuments("Combatant", updates, { ...sign([]), turnEvents: false });
}

/** The card tells of a write that failed, and the reason is kept for whoever looks in the console. */
async function whateverFails(writes: readonly Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(writes))
    if (result.status === "rejected") console.warn("A change was not made.", result.reason);
}

/** Sends every creature's writes at once, so that forty take no longer than one. */
export async function writeChanges(changes: readonly Change[], sign: Sign, walk?: Walk): Promise<void> {
  const changesOf = new Map<Participant, Change[]>();
  for (const id of new Set<Id>(changes.map(({ on }) => on))) {
    const participant = findParticipant(id);
    if (participant)
      changesOf.set(
        participant,
        changes.filter(({ on }) => on === id),
      );
  }
  await whateverFails([
    ...[...changesOf].flatMap(([participant, own]) => {
      const { creature, item, goods, condition } = byKind(own);
      return [
        writeFields(participant, creature, sign, walk),
        writeItems(participant, item, sign),
        writeGoods(participant, goods, sign),
        writeConditions(participant, condition, sign),
      ];
    }),
    writeCombatants(changesOf, sign, (_participant, { after }) => after !== null),
  ]);
  for (const change of byKind(changes).owner) await whateverFails([handOver(change, () => sign([]))]);
  // This writes nothing unless a death was vetoed, or its lifting.
  const deathsOf = new Map([...changesOf].map(([participant, own]) => [participant, byKind(own).condition]));
  await whateverFails([writeCombatants(deathsOf, sign, ({ actor }) => actor.statuses.has("dead"))]);
  sign([]);
}
