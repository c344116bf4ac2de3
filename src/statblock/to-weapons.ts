import type { DeepPartial } from "../rules/sheets/fields.ts";
import type { ItemData } from "../rules/sheets/items.ts";
import { armOf } from "./model/arms.ts";
import type { Attack } from "./model/types.ts";
import { PLAIN_WEAPON } from "../rules/mechanics/hands.ts";

type WeaponData = ItemData<"weapon">;

export interface NewWeapon {
  /** Empty when the block names none: the caller words it. */
  readonly name: string;
  readonly system: DeepPartial<WeaponData>;
}

const BLUNT =
  /slam|fist|club|mace|hammer|flail|maul|staff|sling|rock|boulder|hoo[fv]|kick|butt|tail|hug|crush|trample|wing/i;
const PIERCING =
  /bite|sting|beak|horn|gore|tusk|fang|spear|javelin|trident|pike|lance|bow\b|arrow|dart|dagger|rapier|quill/i;

/** The attack as listed: one weapon, or one for each bonus of `+11/+6`. */
export function toWeapons(attack: Attack): NewWeapon[] {
  const { name, count, damage, note, bonuses, touch, threat, multiplier, routine, kind, range } = attack;
  const build =
    kind === "natural" ? undefined : (armOf(name)?.build ?? (kind === "missile" ? undefined : "oneHandedBlade"));
  const system: NewWeapon["system"] = {
    asListed: true,
    kind,
    ...(range && { range }),
    ...(build && { build }),
    damage: damage === "0" ? "" : (damage ?? (build ? PLAIN_WEAPON.damage : "")),
    damageType: PIERCING.test(name) ? "piercing" : BLUNT.test(name) ? "blunt" : "cutting",
    critical: `${threat ? `${threat}-20/` : ""}x${multiplier ?? 2}`,
    plus: Number(/\+(\d)\b/.exec(name)?.[1] ?? 0),
    traits: { touch, silver: /silver/i.test(name) },
    routine: routine + 1,
    blows: count,
    description: note,
    reminder: /weapon/i.test(note) ? "" : note,
  };
  return (bonuses.length ? bonuses : [null]).map((bonus) => ({ name, system: { ...system, bonus } }));
}
