import * as v from "valibot";
import { arrivalOf, stackFor } from "../../rules/sheets/arrival.ts";
import { classOf } from "../../rules/sheets/class-of.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../rules/sheets/items.ts";
import { inform, t, warn } from "../core/i18n.ts";
import { worldRules } from "../core/world-rules.ts";
import { itemSheetOf, itemSheetsOf, sheetOf, sortedItems } from "../data/sheets.ts";
import { creatureOfActor } from "../world/creatures.ts";
import { nextSort } from "./item-order.ts";
import { slotRefusal } from "./spell-slots.ts";

const MONSTER_ATTACK = { asListed: true, kind: "natural" };

async function append(
  actor: Actor.Implementation,
  source: Item.CreateData,
  item: ItemSheet,
): Promise<Item.Implementation | null> {
  // A spell for which there is no slot is still learnt.
  const isUnprepared = item.type === "spell" && slotRefusal(actor, item.system.level, item.system.prepared) !== "";
  const data = {
    ...source,
    sort: nextSort(actor),
    system: {
      ...item.system,
      ...arrivalOf(worldRules(), creatureOfActor(actor), item),
      ...(isUnprepared && { prepared: 0, quantity: 0 }),
    },
  };
  const [created] = await actor.createEmbeddedDocuments("Item", [data]);
  return created ?? null;
}

export function createItem(
  actor: Actor.Implementation,
  type: ItemType,
  given: object = {},
): Promise<Item.Implementation | null> {
  const owner = sheetOf(actor);
  const isAttack = type === "weapon" && owner.type === "monster";
  const caster = owner.type === "character" && {
    caster: classOf(owner.system, itemSheetsOf(actor)).caster,
  };
  const system = v.parse(ITEM_SHEETS[type], { ...(isAttack && MONSTER_ATTACK), ...caster, ...given });
  const name = isAttack ? t("Sheet.newAttack") : t(`Sheet.new.${type}`);
  return append(actor, { name, type: type as Item.SubType }, { id: "", type, system } as ItemSheet);
}

/** The actor's item that another like it would join. */
export function stackOn(actor: Actor.Implementation, item: Item.Implementation): Item.Implementation | undefined {
  const named = (document: Item.Implementation): ItemSheet & { name: string } => ({
    ...itemSheetOf(document),
    name: document.name,
  });
  return actor.items.get(stackFor(sortedItems(actor).map(named), named(item))?.id ?? "");
}

/** A second copy of a spell is one more casting prepared, and of a skill or a trait is nothing new. */
async function addTo(stack: Item.Implementation, { system: more }: ItemSheet): Promise<void> {
  const { system } = itemSheetOf(stack);
  const words = { name: stack.parent?.name ?? "", item: stack.name };
  if (!("quantity" in system && "quantity" in more)) {
    inform(t("Notice.hasAlready", words));
    return;
  }
  const refusal = "prepared" in system && stack.actor && slotRefusal(stack.actor, system.level, 1);
  if (refusal) {
    warn(refusal);
    return;
  }
  const count = system.quantity + ("prepared" in system ? 1 : more.quantity);
  await stack.update({ system: { quantity: count, ...("prepared" in system && { prepared: system.prepared + 1 }) } });
  inform(t("Notice.stacked", { ...words, count }));
}

/** Gives an actor a copy of an item from elsewhere, or more of it if it has the like already. */
export async function receiveItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const stack = stackOn(actor, item);
  if (stack) await addTo(stack, itemSheetOf(item));
  const { name, type, img, effects, flags } = item.toObject();
  return stack ?? append(actor, { name, type, img, effects, flags }, itemSheetOf(item));
}
