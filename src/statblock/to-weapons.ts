import type { DeepPartial } from "../rules/sheets/fields.ts";
import { PLAIN_WEAPON } from "../rules/base/hands.ts";
import type { ItemData } from "../rules/sheets/items.ts";
import type { Attack } from "./types.ts";

type WeaponData = ItemData<"weapon">;

export interface NewWeapon {
  /** Empty when the block names none: the caller words it. */
  readonly name: string;
  readonly system: DeepPartial<WeaponData>;
}

const MADE: [RegExp, WeaponData["build"]][] = [
  [/bow|sling/i, "bow"],
  [/two-handed|greatsword/i, "twoHandedBlade"],
  [/dagger|knife|kni?ves|short ?sword/i, "lightBlade"],
  [/sword|scimitar|rapier|sab(?:re|er)|cutlass|weapon/i, "oneHandedBlade"],
  [/halberd|pole ?arm|glaive|pike|lance|staff|maul|great(?:axe|club)/i, "twoHandedHafted"],
  [/axe|spear|javelin|trident|club|mace|hammer|flail|morning ?star|pick\b|dart|whip/i, "oneHandedHafted"],
];
const BLUNT =
  /slam|fist|club|mace|hammer|flail|maul|staff|sling|rock|boulder|hoo[fv]|kick|butt|tail|hug|crush|trample|wing/i;
const PIERCING = /bite|sting|beak|horn|gore|tusk|fang|spear|javelin|trident|pike|lance|bow\b|arrow|dart|dagger|rapier/i;

function kindOf({ name, ranged }: Attack, isMade: boolean): WeaponData["kind"] {
  if (ranged) return /bow|sling/i.test(name) || !isMade ? "missile" : "thrown";
  return isMade ? "melee" : "natural";
}

/** The attack as listed: one weapon, or one for each bonus of `+11/+6`. */
export function toWeapons(attack: Attack, humanoid: boolean): NewWeapon[] {
  const { name, count, damage, note, bonuses, touch, threat, multiplier, routine } = attack;
  // A person's one unnamed attack is with a weapon, which can be dropped or broken.
  const armed = !name && (/weapon/i.test(note) || (humanoid && count === 1));
  const build = MADE.find(([words]) => words.test(name))?.[1] ?? (armed ? "oneHandedBlade" : undefined);
  const system: NewWeapon["system"] = {
    asListed: true,
    kind: kindOf(attack, build !== undefined),
    ...(build && { build }),
    damage: damage === "0" ? "" : (damage ?? (build ? PLAIN_WEAPON.damage : "")),
    damageType: BLUNT.test(name) ? "blunt" : PIERCING.test(name) ? "piercing" : "cutting",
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
