import { itemSheetOf, sheetOf, sortedItems } from "../../../foundry/data/sheets.ts";
import { worldRules } from "../../../foundry/world-rules.ts";
import { actingBody } from "../../../foundry/world/bodies.ts";
import { creatureOfActor } from "../../../foundry/world/creatures.ts";
import { readStage, type Stage } from "../../../foundry/world/situation.ts";
import type { Rules } from "../../../rules/game/settings.ts";
import type { Creature } from "../../../rules/model/creature.ts";
import type { ActorSheet } from "../../../rules/sheets/actors.ts";
import type { ItemSheet, ItemType } from "../../../rules/sheets/items.ts";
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
  readonly stage: Stage;
  readonly field: FieldMaker;
}

export function subjectOf(actor: Actor.Implementation): Subject {
  const body = actingBody(actor);
  // The sidebar's copy of a monster shows itself, whichever of its tokens is selected.
  const stage = readStage(body.actor === actor ? [body.id] : []);
  const sheet = sheetOf(actor);
  return {
    actor,
    rules: worldRules(),
    sheet,
    creature: stage.situation.creatures.get(body.id) ?? creatureOfActor(actor),
    items: sortedItems(actor).map((item) => ({ ...itemSheetOf(item), name: item.name, img: item.img ?? "" })),
    stage,
    field: fieldsOf(sheet.system),
  };
}

export function ownedOf<Type extends ItemType>({ items }: Subject, ...types: Type[]): Owned<Type>[] {
  return items.filter((item): item is Owned & Owned<Type> => types.some((type) => type === item.type));
}
