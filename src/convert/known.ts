/** Which of the system's own items another system's name stands for. */
import type { ItemType } from "../rules/sheets/items.ts";
import type { Shipped } from "./model/conversion.ts";
import NAMES from "./shipped-names.json" with { type: "json" };

/** Our name, and what other books call the same thing. Spaces, plurals, "of" and the order round a comma never matter. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  Fighter: "fighting man",
  "Magic-user": "mage; wizard; MU",
  Sword: "long sword; normal sword; broad sword",
  "Hand axe": "axe; throwing axe",
  Staff: "quarterstaff; walking staff",
  Club: "cudgel",
  Halberd: "polearm",
  "Heavy crossbow": "crossbow",
  "Burning oil": "burning oil flask",
  "Holy water": "holy water vial",
  "Sword +1, flame tongue": "sword +1 flaming",
  "Leather armour": "leather",
  "Chain mail": "chain; chain armour",
  "Plate mail": "plate; plate armour",
  Arrows: "arrow quiver; quiver of arrows; longbow arrow; shortbow arrow",
  Bolts: "crossbow bolts; crossbow bolt case; quarrels; light quarrels; heavy quarrels; light bolts; heavy bolts",
  "Sling stones": "sling bullets; bullets; stone",
  Rations: "iron rations; trail rations; dried rations; one week dry rations",
  "Fresh rations": "standard rations",
  "Lamp oil": "oil; oil flask; flask of oil",
  Lantern: "hooded lantern",
  Rope: "hemp rope; silk rope",
  Sack: "large sack",
  "Steel mirror": "mirror; small metal mirror",
  "Ten-foot pole": "pole; 10 ft pole; 10 ft wooden pole",
  "Thieves' tools": "thieves' picks and tools",
  Tinderbox: "flint and steel; tinderbox flint and steel",
  Waterskin: "wineskin; wineskin/waterskin",
  Poison: "potion of poison",
  "Potion of healing": "healing potion",
  "Ring of protection +1": "ring of protection",
  "Wand of paralysis": "wand of paralysation",
  Infravision: "darkvision",
  "Contact higher plane": "contact other plane",
  "Growth of animal": "animal growth",
  "Growth of plants": "plant growth",
  "Projected image": "project image",
  "Detect invisible": "detect invisibility",
  Reincarnation: "reincarnate",
};

/** A bracket that makes it another thing than its name says. */
const ALTERED = /\([^()]*(?:curse|false|fake|poison|broken|empty|spent|used|revers)/i;
const CASTER = / \((cleric|magic-user)\)$/;

function keyOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?<= )[-−–](?=\d)/g, "~")
    .replace(/\bof (control) (\w+)$/, "$2 $1")
    .replace(/armor/g, "armour")
    .replace(/z(?=e|ation)/g, "s")
    .replace(/\bvs\b/g, "against")
    .replace(/\b(?:of|ft|foot|feet)\b|(?<=ch)es\b|(?<!s)s\b/g, "")
    .replace(/[^\p{L}\d+~]/gu, "");
}

/** As it is, turned round its comma ("Axe, battle"), and both again without its brackets. */
function keysOf(name: string): string[] {
  const names = ALTERED.test(name) ? [name] : [name, name.replace(/\([^()]*\)/g, "").trim()];
  return names.flatMap((each) => [each, each.split(/, ?/).toReversed().join(" ")]).map(keyOf);
}

const BY_KEY = new Map<string, Shipped[]>();
for (const [type, addresses] of Object.entries(NAMES))
  for (const [name, address] of Object.entries<string>(addresses)) {
    const [pack = "", id = ""] = address.split(" ");
    const plain = name.replace(CASTER, "");
    for (const called of [plain, ...(OTHER_NAMES[plain]?.split("; ") ?? [])]) {
      const key = `${type} ${keyOf(called)}`;
      BY_KEY.set(key, [...(BY_KEY.get(key) ?? []), { type: type as ItemType, name, pack, id }]);
    }
  }

const LONGEST_NAME = 80;

/** Only a whole name counts. Of a spell that both kinds of caster have, `caster` picks one. */
export function shippedAs(name: string, types: readonly ItemType[], caster = ""): Shipped | null {
  if (name.length > LONGEST_NAME) return null;
  const found = keysOf(name).flatMap((key) => types.flatMap((type) => BY_KEY.get(`${type} ${key}`) ?? []));
  return found.find((each) => CASTER.exec(each.name)?.[1] === caster) ?? found[0] ?? null;
}

/** Whether two names are one thing's, however each is spelt. */
export function isSameName(one: string, other: string): boolean {
  return keyOf(one) === keyOf(other);
}
