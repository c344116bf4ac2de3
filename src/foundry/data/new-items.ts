import * as v from "valibot";
import { arrivalOf } from "../../rules/sheets/arrival.ts";
import { ITEM_SHEETS, type ItemSheet, type ItemType } from "../../rules/sheets/items.ts";
import { t } from "../i18n.ts";
import { creatureOfActor } from "../world/creatures.ts";
import { itemSheetOf, sheetOf, sortedItems } from "./sheets.ts";

const SORT_STEP = 100_000;
const MONSTER_ATTACK = { asListed: true, kind: "natural" };

async function append(
  actor: Actor.Implementation,
  source: Item.CreateData,
  item: ItemSheet,
): Promise<Item.Implementation | null> {
  const data = {
    ...source,
    sort: (sortedItems(actor).at(-1)?.sort ?? 0) + SORT_STEP,
    system: { ...item.system, ...arrivalOf(creatureOfActor(actor), item) },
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
  const caster = owner.type === "character" && { caster: owner.system.class };
  const system = v.parse(ITEM_SHEETS[type], { ...(isAttack && MONSTER_ATTACK), ...caster, ...given });
  const name = isAttack ? t("Sheet.newAttack") : t(`Sheet.new.${type}`);
  return append(actor, { name, type: type as Item.SubType }, { id: "", type, system } as ItemSheet);
}

/** Gives an actor a copy of an item from elsewhere. */
export function receiveItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
): Promise<Item.Implementation | null> {
  const { name, type, img, effects, flags } = item.toObject();
  return append(actor, { name, type, img, effects, flags }, itemSheetOf(item));
}
