/** What an attack's name says that it is made with. A weapon that is in the compendia has its range from there. */
import type { ItemData } from "../../rules/sheets/items.ts";
import type { Attack, AttackKind, Range } from "./types.ts";

type Build = ItemData<"weapon">["build"];

interface Arm {
  /** None for a part of the body, which cannot be dropped or broken. */
  readonly build?: Build;
  /** How it is used, unless the block says that it is ranged. */
  readonly kind: AttackKind;
  readonly range?: Range;
}

function arm(
  words: string,
  kind: AttackKind,
  build?: Build,
  [short = 0, medium = 0, long = 0]: number[] = [],
): [RegExp, Arm] {
  return [
    new RegExp(String.raw`(?:${words})(?:e?s)?\b`, "i"),
    { kind, ...(build && { build }), ...(short && { range: { short, medium, long } }) },
  ];
}

/** The first that fits wins, so that a `tail club` is a tail and a `stone axe` an axe. */
const ARMS = [
  arm(String.raw`tail[- ]spike|^spike|\bquill|\bspine volley`, "missile", undefined, [60, 120, 180]),
  arm(String.raw`\b(?:tail|bite|claw|fist|horn|beak|tongue|tentacle|elbow|slam|sting|talon|tusk|hoof|wing)`, "natural"),
  arm("heavy cross ?bow|arbalest", "missile", "bow", [80, 160, 240]),
  arm("cross ?bow|quarrel|^bolt", "missile", "bow", [60, 120, 180]),
  arm("long[- ]?bow", "missile", "bow", [70, 140, 210]),
  arm(String.raw`bow|\barrow`, "missile", "bow", [50, 100, 150]),
  arm(String.raw`\bsling`, "missile", "bow", [40, 80, 160]),
  arm("blow ?(?:gun|pipe)", "missile", "bow", [10, 20, 30]),
  arm("javelin", "thrown", "oneHandedHafted", [30, 60, 90]),
  arm(String.raw`\bdart`, "thrown", "oneHandedHafted", [20, 40, 60]),
  arm("two-handed(?: sword)?$|greatsword", "melee", "twoHandedBlade"),
  arm("dagger|knife|knive|short ?sword", "melee", "lightBlade", [10, 20, 30]),
  arm("sword|scimitar|rapier|sab(?:re|er)|cutlass|falchion|weapon", "melee", "oneHandedBlade"),
  arm(
    String.raw`halberd|pole ?arm|glaive|\bpike|\blance|staff|maul|scythe|two-handed \w+|great ?(?:axe|club)`,
    "melee",
    "twoHandedHafted",
  ),
  arm("spear", "melee", "oneHandedHafted", [20, 40, 60]),
  arm("axe|trident|club|hammer", "melee", "oneHandedHafted", [10, 20, 30]),
  arm(String.raw`mace|flail|morning ?star|\bpick|whip|cudgel|sickle|chain`, "melee", "oneHandedHafted"),
  arm(String.raw`\b(?:rock|boulder)`, "missile", undefined, [100, 200, 300]),
  arm(String.raw`\bspit(?:tle)?`, "missile", undefined, [10, 20, 30]),
  arm(String.raw`(?<!manta )\b(?:ray|beam)`, "missile"),
];

export function armOf(name: string): Arm | undefined {
  return ARMS.find(([words]) => words.test(name))?.[1];
}

/** Whether the name alone says that it is used from afar. One spike is a blow, but six are a volley. */
export function isMissile(name: string, count: number): boolean {
  if (/spike|quill/i.test(name) && count < 4) return false;
  return /\b(?:thrown|throwing|hurled)\b/i.test(name) || ["missile", "thrown"].includes(armOf(name)?.kind ?? "");
}

/** None if the name does not say. */
export function kindByName(name: string, count: number): AttackKind | undefined {
  return armOf(name) && kindOf({ name, ranged: isMissile(name, count) }, false);
}

function kindOf({ name, ranged }: Pick<Attack, "name" | "ranged">, holdsWeapon: boolean): AttackKind {
  const { build, kind } = armOf(name) ?? {};
  const isMade = build !== undefined || (!name && holdsWeapon);
  if (ranged) return isMade && kind !== "missile" ? "thrown" : "missile";
  return isMade ? "melee" : "natural";
}

/**
 * Gives each attack its kind and its range. An unnamed one is with a weapon only if it is a person's whole routine:
 * `5-8/5-8/2-12` is claws and a bite, whoever has them.
 */
export function withArms(attacks: readonly Omit<Attack, "kind">[], humanoid: boolean, classed: boolean): Attack[] {
  return attacks.map((attack) => {
    const { name, note, count, routine, ranged, range } = attack;
    const alone = attacks.every((other) => other === attack || other.routine !== routine);
    const holdsWeapon = alone
      ? /weapon/i.test(note) || (humanoid && (count === 1 || classed))
      : /^(?:by )?weapon/i.test(note);
    return {
      ...attack,
      kind: kindOf(attack, holdsWeapon),
      range: range ?? (ranged ? (armOf(name)?.range ?? null) : null),
    };
  });
}
