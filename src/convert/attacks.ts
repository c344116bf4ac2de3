/** A monster's weapons as the attacks of a stat block, in routines. */
import { armOf, isMissile } from "../statblock/model/arms.ts";
import type { Attack } from "../statblock/model/types.ts";
import { readAttacks } from "../statblock/values/attacks.ts";
import { NO_PRINTED_DAMAGE, readDamage, STARTS_WITH_DICE } from "../statblock/values/damage.ts";
import { familyListedAs, familyOf } from "../statblock/wordings/families.ts";
import { flat, readField } from "./block.ts";
import { damageOf } from "./damage.ts";
import type { ForeignMonster, ForeignWeapon, SystemName } from "./model/foreign.ts";
import type { Remarks } from "./model/remarks.ts";

type Blow = Omit<Attack, "kind" | "routine">;

/** Basic Fantasy has no field for it, so its compendia copy this line into the description. */
export const PRINTED_ATTACKS = /^No\.? of Attacks: ?(.+)$/im;
/** "2 claws" or "Bite (+ poison)". */
const NAME = /^(?:(\d{1,2}) ?[x×]? (?=\p{L})(?!or ))?(.+?)\*?(?: ?\(\+ ?(.+)\)| \+ (\D.*))?$/u;
/** A description that only repeats a weapon's qualities. */
const QUALITIES = /^(?:(?:melee|blunt|brace|slow|two-handed|reload|charge|missile(?: ?\([^()]*\))?|see below),? ?)+$/i;
/** These follow on another attack, or take its place. */
const OCCASIONAL = /swallow|trample|hug\b|constrict|charge|squeeze|crush|special/i;

/** What else a hit does: the words after the dice, or else a description. */
function riderIn({ text }: ForeignWeapon, dice: string): string {
  const words = flat(text);
  if (QUALITIES.test(words)) return "";
  const { damage, note } = readDamage(words, () => undefined);
  if (!STARTS_WITH_DICE.test(words) || !damage || !dice.startsWith(damage)) return words;
  // Further dice that the formula has already must not be rolled twice.
  return /d\d+\+\d+d/.test(dice) ? note.replace(/^\d*d\d+ ?/, "") : note;
}

/** A weapon that calls for a save carries the monster's one ability that calls for the same. */
function savedAgainst({ save, name }: ForeignWeapon, { items }: ForeignMonster): string {
  const alike = items.filter(
    (item) => item.type === "ability" && item.save === save && familyOf(item.name.toLowerCase()),
  );
  return save && alike.length === 1 && !familyListedAs(name) ? (alike[0]?.name.toLowerCase() ?? "") : "";
}

function blowOf(weapon: ForeignWeapon, monster: ForeignMonster, remarks: Remarks): Blow {
  const [, counted, called = "", bracketed, added] = NAME.exec(weapon.name) ?? [];
  // The reader knows a breath by its name, and never takes one for a blow.
  const isBreath = /\bbreath\b/i.test(called) && !familyListedAs(called);
  const name = isBreath ? "Breath" : called;
  const { dice, note } = damageOf(weapon, remarks);
  const count = Math.max(1, Number(counted ?? 1) * (weapon.blows ?? 1));
  const riders = [
    isBreath ? called : "",
    note,
    bracketed ?? added ?? "",
    flat(weapon.rider),
    riderIn(weapon, dice),
  ].filter(Boolean);
  const said = riders.filter(
    (rider, at) => riders.findIndex((each) => each.toLowerCase() === rider.toLowerCase()) === at,
  );
  const isShot = isMissile(name, count) && armOf(name)?.kind === "missile";
  return {
    ...NO_PRINTED_DAMAGE,
    name,
    count,
    damage: dice || "0",
    printed: dice,
    note: said.join("; ") || savedAgainst(weapon, monster),
    bonuses: [],
    ranged: (weapon.missile && !weapon.melee) || isShot,
    range: weapon.range,
    touch: false,
  };
}

function stemOf(name: string): string {
  return (/\p{L}+(?= ?(?:\(|$))/u.exec(name.toLowerCase())?.[0] ?? name).replace(/ves$/, "f").replace(/s$/, "");
}

/** Teeth and claws strike together. Anything held, thrown or occasional is an alternative. */
function likelyRoutine({ name, ranged }: Blow, at: number): string {
  return ranged || armOf(name)?.build || familyListedAs(name) || OCCASIONAL.test(name) ? `alone ${at}` : "together";
}

export function attacksOf(
  weapons: readonly ForeignWeapon[],
  monster: ForeignMonster,
  from: SystemName,
  remarks: Remarks,
): Omit<Attack, "kind">[] {
  const line = PRINTED_ATTACKS.exec(monster.notes)?.[1];
  const printed = line ? readField("attacks", line, from, readAttacks)[0].attacks : [];
  const blows = weapons.map((weapon, at) => {
    const blow = blowOf(weapon, monster, remarks);
    const listed = weapon.routine ? undefined : printed.find(({ name }) => stemOf(name) === stemOf(blow.name));
    const known = weapon.routine || (listed && `printed ${listed.routine}`);
    const isCounted = listed !== undefined || weapon.blows !== null || /^\d/.test(weapon.name);
    const count = blow.count === 1 && listed ? listed.count : blow.count;
    return { blow: { ...blow, count }, routine: known ?? likelyRoutine(blow, at), isGuess: !known, isCounted };
  });
  if (blows.length > 1 && blows.some(({ isGuess }) => isGuess)) remarks.add("routines");
  if (from === "basicFantasy" && blows.some(({ isCounted }) => !isCounted)) remarks.add("blows");
  const routines = [...new Set(blows.map(({ routine }) => routine))];
  return blows.map(({ blow, routine }) => ({ ...blow, routine: routines.indexOf(routine) }));
}
