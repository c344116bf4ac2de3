/** A creature as a reading holds it: without what is usual, and without what it only carried. */
import { stringsIn } from "../../engine/references.ts";
import type { Id } from "../../engine/values.ts";
import { PLAIN_WEAPON } from "../../rules/mechanics/hands.ts";
import { COMMONER, type Creature } from "../../rules/model/creature.ts";
import { type Gear, isCarried, type Item, type Power, type Weapon } from "../../rules/model/item.ts";
import { type Profile, USUAL_PROFILE } from "../../rules/model/profile.ts";
import { differences } from "../../scenario/record.ts";

const { state, grip, traits, plus, hardness, hp, wear, size, quantity } = PLAIN_WEAPON;
const PLAIN_GEAR: Gear = {
  type: "gear",
  id: "",
  state,
  grip,
  traits,
  plus,
  hardness,
  hp,
  wear,
  size,
  quantity,
  ac: 0,
  abilities: [],
};

type ItemSketch = (Partial<Weapon> & Pick<Weapon, "type">) | (Partial<Gear> & Pick<Gear, "type">) | Power;

export interface Sketch extends Partial<Omit<Creature, "profile" | "items">> {
  readonly id: Id;
  readonly profile?: Partial<Profile>;
  readonly items?: readonly ItemSketch[];
}

/** A monster has all of its weapons at the ready. The rules take the first that will do, so its likes add nothing. */
function sortOf(item: Item): string | null {
  if (!isCarried(item) || item.state !== (item.type === "armor" ? "worn" : "held")) return null;
  const rest = item.type === "weapon" ? [item.kind, item.shatters && item.quantity === 0] : [item.ac];
  return [item.type, item.grip, ...item.traits, ...rest].join();
}

/** What was named, what that shoots, and what is in use. */
function itemsRead({ items, conditions }: Creature, named: ReadonlySet<string>): Item[] {
  const needed = stringsIn([
    conditions.map(({ item }) => item),
    items.map((item) => (item.type === "weapon" && named.has(item.id) ? item.ammunition : null)),
  ]);
  const sorts = new Set<string | null>([null]);
  return items.filter((item) => {
    const sort = sortOf(item);
    const isFirstOfItsSort = !sorts.has(sort);
    sorts.add(sort);
    return isFirstOfItsSort || named.has(item.id) || needed.has(item.id);
  });
}

function itemSketch(item: Item): ItemSketch {
  if (item.type === "weapon") return { ...differences(item, PLAIN_WEAPON), type: item.type };
  return isCarried(item) ? { ...differences(item, PLAIN_GEAR), type: item.type } : item;
}

function itemOf(sketch: ItemSketch): Item {
  if (sketch.type === "weapon") return { ...PLAIN_WEAPON, ...sketch };
  return "prepared" in sketch ? sketch : { ...PLAIN_GEAR, ...sketch };
}

export function sketchOf(creature: Creature, named: ReadonlySet<string>): Sketch {
  const profile = differences(creature.profile, USUAL_PROFILE);
  const items = itemsRead(creature, named).map(itemSketch);
  return {
    ...differences({ ...creature, profile, items, affairs: null }, { ...COMMONER, profile: {} }),
    id: creature.id,
  };
}

export function creatureOf({ profile, items = [], ...rest }: Sketch): Creature {
  return { ...COMMONER, ...rest, profile: { ...USUAL_PROFILE, ...profile }, items: items.map(itemOf) };
}
