import { worldRules } from "../../../foundry/core/world-rules.ts";
import { itemSheetOf, sheetOf, sortedItems } from "../../../foundry/data/sheets.ts";
import { creatureOfActor } from "../../../foundry/world/creatures.ts";
import { actingParticipant } from "../../../foundry/world/participants.ts";
import { readSnapshot, type WorldSnapshot } from "../../../foundry/world/snapshot.ts";
import type { Creature } from "../../../rules/model/creature.ts";
import type { Rules } from "../../../rules/model/declared.ts";
import type { ActorSheet } from "../../../rules/sheets/actors.ts";
import type { ItemSheet, ItemType } from "../../../rules/sheets/items.ts";
import { trueNameOf } from "../../../rules/sheets/unidentified.ts";
import { type FieldMaker, fieldsOf } from "./fields.ts";

export type Owned<Type extends ItemType = ItemType> = Extract<ItemSheet, { type: Type }> & {
  readonly name: string;
  readonly img: string;
};

/** An actor, read once for everything that its sheet shows. */
export interface Subject {
  readonly actor: Actor.Implementation;
  readonly rules: Rules;
  readonly sheet: ActorSheet;
  readonly creature: Creature;
  readonly items: readonly Owned[];
  readonly snapshot: WorldSnapshot;
  readonly field: FieldMaker;
}

export function subjectOf(actor: Actor.Implementation): Subject {
  const participant = actingParticipant(actor);
  // The sidebar's copy of a monster shows itself, whichever of its tokens is selected.
  const snapshot = readSnapshot(participant.actor === actor ? [participant.id] : []);
  const sheet = sheetOf(actor);
  return {
    actor,
    rules: worldRules(),
    sheet,
    creature: snapshot.situation.creatures.get(participant.id) ?? creatureOfActor(actor),
    items: sortedItems(actor).map((item) => ({ ...itemSheetOf(item), name: item.name, img: item.img ?? "" })),
    snapshot,
    field: fieldsOf(sheet.system),
  };
}

export function ownedOf<Type extends ItemType>({ items }: Subject, ...types: Type[]): Owned<Type>[] {
  return items.filter((item): item is Owned & Owned<Type> => types.some((type) => type === item.type));
}

/** Whether this user sees only what the item looks like. */
export function isDisguised(item: ItemSheet): boolean {
  return !game.user.isGM && trueNameOf(item) !== "";
}
