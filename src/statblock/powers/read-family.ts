/** Makes one power of all that a block says about one family, or nothing if any of it may change what that does. */
import * as v from "valibot";
import { faultsOf } from "../../rules/abilities/faults.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Ability, AbilitySchema } from "../../rules/model/ability.ts";
import type { Power } from "../model/powers.ts";
import { splitOutside } from "../text/brackets.ts";
import { tokensOf, trim } from "../text/words.ts";
import { PLAIN_HEADING, RULE_WORDS } from "../wordings/common.ts";
import { Facts } from "../wordings/facts.ts";
import { familyListedAs } from "../wordings/families.ts";
import { type Family, given, type Subject } from "../wordings/family.ts";
import { type Account, accountFor, attackWords } from "./account.ts";
import { type Mention, ridersIn } from "./mentions.ts";
import { type OwnWords, singular } from "./own-words.ts";
import { sentencesIn } from "./passages.ts";

interface Clause extends Account {
  readonly text: string;
  readonly mayBeRule: boolean;
}

/** What follows one of these stands by itself. */
const JOINT = /;(?! (?:secondary|damage) )|, such that |, (?=surprising )|, and (?=only a single )/g;
const ANY_HIT = /\b(?:successful (?:attack|hit)s?|(?:any|each|every|anyone|those) hit)\b/i;

export function wordsOf(mentions: readonly Mention[]): string {
  // Beside a passage, a bare "poison" only points to it.
  const isHeaded = mentions.some(({ heading }) => heading);
  const telling = mentions.filter(({ heading, text }) => heading !== "" || !isHeaded || /[\d(]/.test(text));
  const isAlone = new Set(telling.map(({ heading }) => heading.toLowerCase())).size === 1;
  const texts = telling.map(({ heading, text }) => (heading && !isAlone ? `${heading}: ${text}` : text));
  return [...new Set(texts)].join("\n");
}

export function clausesIn(text: string): string[] {
  return sentencesIn(text).flatMap((sentence) => splitOutside(sentence, JOINT));
}

function clausesOf({ heading, text, place }: Mention, family: Family, subject: Subject, own: OwnWords): Clause[] {
  const ofAttacks = attackWords(subject);
  const read = (words: string): Clause => {
    const plain = own.plain(trim(words));
    // Only a description has colour. Whatever stands in the block itself is meant as a rule.
    const mayBeRule =
      place === "prose" ? (family.doubtedBy ?? RULE_WORDS).test(plain) : place !== "headed" || RULE_WORDS.test(plain);
    return { ...accountFor(plain, family, own, ofAttacks), text: words, mayBeRule };
  };
  const title = read(heading);
  return [{ ...title, isUnderstood: title.isUnderstood || !title.mayBeRule }, ...clausesIn(text).map(read)];
}

/** Whether a passage under some other heading is wholly about this family. */
export function isWhollyOf(mention: Mention, family: Family, subject: Subject, own: OwnWords): boolean {
  const title = own.plain(mention.heading);
  const isUnderstood = PLAIN_HEADING.test(title) || accountFor(title, family, own, attackWords(subject)).isUnderstood;
  return isUnderstood && clausesOf(mention, family, subject, own).every((clause) => clause.isUnderstood);
}

/** Those that it is printed with or that its words name. Failing that, all if any hit will do, or else the only one. */
function carriersOf(mentions: readonly Mention[], blows: readonly string[], { attacks }: Subject): number[] {
  const printed = new Set(mentions.flatMap(({ place, attack }) => (place === "rider" ? (attack ?? []) : [])));
  if (printed.size) return [...printed];
  const stems = new Set(blows);
  const named = attacks.flatMap(({ name }, at) => (tokensOf(name).some((word) => stems.has(singular(word))) ? at : []));
  if (named.length) return named;
  const blowsOnly = [...attacks.entries()].filter(([, { name }]) => !familyListedAs(name));
  const natural = blowsOnly.flatMap(([at, { kind }]) => (kind === "natural" ? at : []));
  if (!stems.size && natural.length && mentions.some(({ text }) => ANY_HIT.test(text))) return natural;
  const [only, other] = blowsOnly;
  return only && !other && (!stems.size || !only[1].name) ? [only[0]] : [];
}

function isSound(ability: Ability, isOnWeapon: boolean): boolean {
  return v.is(AbilitySchema, ability) && !faultsOf(RULEBOOK, ability, isOnWeapon).length;
}

export function readFamily(
  family: Family,
  mentions: readonly Mention[],
  subject: Subject,
  own: OwnWords,
): Power | null {
  const clauses = mentions.flatMap((mention) => clausesOf(mention, family, subject, own));
  const understood = clauses.filter(({ isUnderstood }) => isUnderstood);
  if (clauses.some(({ isUnderstood, mayBeRule }) => !isUnderstood && mayBeRule)) return null;
  const facts = new Facts();
  for (const [name, value] of understood.flatMap((clause) => clause.facts)) facts.add(name, value);
  const riders = mentions.filter(({ place }) => place === "rider");
  const made = family.make(facts, { ...subject, isRider: riders.length > 0 });
  // What looks like colour may be the very thing that a usual rule would get wrong.
  if (!made || !facts.areSpent || (facts.areAssumed && understood.length < clauses.length)) return null;
  const { ability, perDay, weaponTrait, isPartial } = made;
  const isOnWeapon = !ability || ability.trigger === "hit";
  const blows = understood.flatMap((clause) => clause.blows);
  const attacks = isOnWeapon ? (made.attacks ?? carriersOf(mentions, blows, subject)) : [];
  if ((isOnWeapon && !attacks.length) || (ability && !isSound(ability, isOnWeapon)) || perDay === 0) return null;
  const unplayed = clauses.filter(({ isUnderstood, isPlayed }) => !isUnderstood || !isPlayed).map(({ text }) => text);
  return {
    family: family.name,
    name: mentions.find(({ heading }) => heading)?.heading ?? "",
    words: wordsOf(mentions),
    assumed: facts.areAssumed || made.isAssumed === true,
    unplayed: isPartial ? wordsOf(mentions) : unplayed.map((text) => `${trim(text)}.`).join(" "),
    attacks,
    replaces: mentions.flatMap(({ place, attack }) => (place === "listed" ? (attack ?? []) : [])),
    riders: [...new Set(riders.flatMap(({ text }) => ridersIn(text)))],
    ...given({ ability, perDay, weaponTrait }),
  };
}
