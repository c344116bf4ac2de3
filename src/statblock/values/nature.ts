import { type SizeName, SIZES } from "../../rules/model/stature.ts";
import type { Title } from "../text/names.ts";
import { CLASS_AND_LEVEL } from "../text/shapes.ts";
import { BULLET } from "../text/words.ts";
import type { Attack, Guess, Kind, Nature } from "../model/types.ts";
import { armOf } from "../model/arms.ts";
import { type Context, textOf } from "./context.ts";

/** What a creature is. Few formats print it, so the rest is guessed from its name and marked as a guess. */

export function anyOf(words: string): RegExp {
  return new RegExp(`\\b(?:${words.replaceAll(" ", "|")})(?:e?s)?\\b`, "i");
}

const UNDEAD = anyOf(
  "undead skeleton skeletal zombie ghoul ghast wight wraith mumm(?:y|ie) spect(?:re|er) vampire(?!.bat) lich ghost banshee revenant phantom draugr corpse(?!.\\w) cadaver",
);
const HEADED_UNDEAD = new RegExp(`(?:^|(?:${BULLET.source}|[.)]) ?)Undead:`);
const SMALL_FOLK = "goblin kobold halfling gnome pixie sprite imp gremlin";
const BIG_FOLK = "ogre troll minotaur ettin cyclops giant(?=e?s?$|,)";
const PEOPLE = anyOf(
  `${SMALL_FOLK} ${BIG_FOLK} orc hobgoblin gnoll bugbear troglodyte dwar(?:f|ve) el(?:f|ve) human \\w*m[ae]n \\w*folk bandit brigand ` +
    "berserker pirate guard soldier acolyte cultist priest(?:ess)? cleric fighter thie(?:f|ve) wizard mage knight captain " +
    "chief(?:tain)? sergeant veteran noble merchant peasant archer warrior hag witch crone raider zealot thug assassin mercenary nomad dervish",
);
const KINDS: [Kind, RegExp][] = [
  ["construct", anyOf("construct golem statue automaton animated clockwork")],
  ["ooze", anyOf("ooze slime pudding jell(?:y|ie) gelatinous")],
  ["plant", anyOf("plant fung(?:us|i) mou?ld treant vine shrieker mushroom")],
  ["elemental", anyOf("elemental")],
];
const LEGS: [number, RegExp][] = [
  [0, anyOf("snake serpent python viper cobra worm slug eel shark fish leech ooze slime pudding jell(?:y|ie) cube")],
  [8, anyOf("spider scorpion crab centipede tick")],
  [6, anyOf("ant beetle fl(?:y|ie) wasp bee moth mite locust mantis")],
  [
    4,
    anyOf(
      "wol(?:f|ve) dog hound rat bear boar cat lion tiger horse mule lizard(?!.?m[ae]n|.?folk) dragon toad frog crocodile bull centaur beast",
    ),
  ],
];
const SIZE_LETTERS: Record<string, SizeName> = {
  t: "tiny",
  s: "small",
  m: "medium",
  l: "large",
  h: "huge",
  g: "gargantuan",
};
/** As in `L (9' tall)`. */
const MEASURE = /^\((?:[^()\d]*\d+(?: ?[-.,] ?\d+| \d\/\d)?\+? ?(?:['"]|ft|feet|in\b|c?m\b)){1,4}[^()\d]*\)/i;

function guess<Value>(value: Value, guessed = true): Guess<Value> {
  return { value, guessed };
}

function sizeOf(printed: string, name: string, hitDice: number, humanoid: boolean): Guess<SizeName> {
  const word = SIZES.find((size) => new RegExp(`\\b${size}\\b`, "i").test(printed));
  const size = word ?? SIZE_LETTERS[/^(?:[TSMLHG]\b|m(?=an))/i.exec(printed)?.[0].toLowerCase() ?? ""];
  if (size) return guess(size, false);
  if (anyOf(SMALL_FOLK).test(name)) return guess("small");
  if (anyOf(BIG_FOLK).test(name)) return guess("large");
  if (humanoid || UNDEAD.test(name)) return guess("medium");
  return guess(hitDice < 1 ? "small" : hitDice < 5 ? "medium" : hitDice < 12 ? "large" : "huge");
}

function needsOf(context: Context, prose: string, starred: boolean): Nature["needs"] {
  const ac = textOf(context, "ac");
  const clause = prose
    .split(/[;.]/)
    .find(
      (part) =>
        /only|to (?:be )?hit|needed|required|immune to (?:normal|mundane|non-?magic)/i.test(part) &&
        /weapon|silver|\+\d or better/i.test(part),
    );
  if (/†|\(s\)/.test(ac) || /silver/i.test(clause ?? "")) return guess("silver");
  if (/‡|\(m\)/.test(ac)) return guess("magic", !ac.includes("(m)"));
  return guess(starred || /magic|\+\d|normal|mundane/i.test(clause ?? "") ? "magic" : null);
}

export function hasClass({ field }: Context, { note }: Title): boolean {
  return field("classLevel") !== undefined || note.search(CLASS_AND_LEVEL) >= 0;
}

export function readNature(
  context: Context,
  title: Title,
  hitDice: number | null,
  attacks: readonly Pick<Attack, "name" | "note">[],
  description: readonly string[],
): Nature {
  const printed = textOf(context, "size");
  context.value("size").take(/^[^(\d]+/);
  context.value("size").keep(MEASURE);
  const type = /(?:fine|diminutive|tiny|small|medium\S*|large|huge|gargantuan|colossal) (\p{L}[^(]*)/iu.exec(
    printed,
  )?.[1];
  const prose = (["special", "specialDefenses"] as const).map((key) => textOf(context, key)).join("; ");
  const [about, guessed] = [type ?? title.name, type === undefined];
  const isHeaded = description.some((text) => HEADED_UNDEAD.test(text));
  const undead = isHeaded || UNDEAD.test(about) || (guessed && /(?:^|[,;] ?)undead\b/i.test(`${prose}; ${title.note}`));
  const kind = KINDS.find(([, words]) => words.test(about))?.[0] ?? null;
  const legs = LEGS.find(([, words]) => words.test(title.name))?.[0];
  const armed =
    hasClass(context, title) ||
    attacks.some(({ name, note }) => armOf(name)?.build !== undefined || /\bweapon/i.test(note));
  const person = type ? /humanoid|giant|mortal/i.test(type) : legs === undefined && (PEOPLE.test(about) || armed);
  const humanoid = person && !undead && !kind;
  return {
    size: sizeOf(printed, title.name, hitDice ?? 1, humanoid),
    humanoid: guess(humanoid, guessed),
    undead: guess(undead, guessed && !isHeaded),
    legs: guess(humanoid ? 2 : kind === "ooze" ? 0 : (legs ?? (/animal|beast/i.test(type ?? "") ? 4 : 2))),
    kind: guess(kind, guessed),
    needs: needsOf(context, prose, title.starred),
  };
}
