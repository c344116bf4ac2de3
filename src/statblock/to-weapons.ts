import type { DeepPartial } from "../rules/sheets/fields.ts";
import type { ItemData } from "../rules/sheets/items.ts";
import { armOf } from "./model/arms.ts";
import type { Power } from "./model/powers.ts";
import type { Attack, Reading } from "./model/types.ts";
import { ridersIn } from "./powers/mentions.ts";
import { isMadeAsAttack, playedRiders } from "./powers/with-powers.ts";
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
function toWeapons(attack: Attack, powers: readonly Power[], played: ReadonlySet<string>): NewWeapon[] {
  const { name, count, damage, note, bonuses, touch, threat, multiplier, routine, kind, range } = attack;
  const build =
    kind === "natural" ? undefined : (armOf(name)?.build ?? (kind === "missile" ? undefined : "oneHandedBlade"));
  const riders = ridersIn(note);
  const left = riders.some((rider) => played.has(rider))
    ? riders.filter((rider) => !played.has(rider)).join("; ")
    : note;
  const abilities = powers.flatMap(({ ability }) => (ability ? { ...ability } : []));
  const traits = Object.fromEntries(powers.flatMap(({ weaponTrait }) => (weaponTrait ? [[weaponTrait, true]] : [])));
  const system: NewWeapon["system"] = {
    asListed: true,
    kind,
    ...(range && { range }),
    ...(build && { build }),
    damage: damage === "0" ? "" : (damage ?? (build ? PLAIN_WEAPON.damage : "")),
    damageType: PIERCING.test(name) ? "piercing" : BLUNT.test(name) ? "blunt" : "cutting",
    critical: `${threat ? `${threat}-20/` : ""}x${multiplier ?? 2}`,
    plus: Number(/\+(\d)\b/.exec(name)?.[1] ?? 0),
    traits: { touch, silver: /silver/i.test(name), ...traits },
    routine: routine + 1,
    blows: count,
    abilities,
    description: [left, ...powers.map(({ words }) => words)].filter(Boolean).join("\n"),
    reminder: /weapon/i.test(left) ? "" : left,
  };
  return (bonuses.length ? bonuses : [null]).map((bonus) => ({ name, system: { ...system, bonus } }));
}

export function weaponsOf(reading: Reading): NewWeapon[] {
  const played = playedRiders(reading);
  const kept = [...reading.attacks.entries()].filter(([at]) => isMadeAsAttack(reading, at));
  const left = new Set(kept.map(([, { routine }]) => routine));
  const gone = [...new Set(reading.attacks.map(({ routine }) => routine))].filter((routine) => !left.has(routine));
  return kept.flatMap(([at, attack]) =>
    toWeapons(
      { ...attack, routine: attack.routine - gone.filter((routine) => routine < attack.routine).length },
      reading.powers.filter(({ attacks }) => attacks.includes(at)),
      played,
    ),
  );
}
