/** Turns what a block says of its powers into abilities and defences. What it is not sure of becomes a reminder. */
import type { Defences, FamilyName, Power, Powers, Reminder } from "../model/powers.ts";
import type { PastedBlock } from "../text/blocks.ts";
import { splitOutside } from "../text/brackets.ts";
import { trim } from "../text/words.ts";
import { PLAIN_HEADING } from "../wordings/common.ts";
import { FAMILIES, familyListedAs, familyOf } from "../wordings/families.ts";
import type { Family, Subject } from "../wordings/family.ts";
import { FEATS } from "../wordings/feats.ts";
import { usualOfUndead } from "../wordings/kinds.ts";
import { DEFENCE_HEADING, isAboutDefence, readDefence, together } from "./defences.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { OwnWords } from "./own-words.ts";
import { clausesIn, isWhollyOf, readFamily, wordsOf } from "./read-family.ts";

/** A passage with none of these is about its life, not its fights, and the notes are enough for it. */
const OF_A_FIGHT = /\b(?:damages?|save|hit|attack rolls?|ac|immune|hp per round|grapple|initiative|morale|disease)\b/;
/** These are about other creatures, or about the world outside a fight. */
const NOT_ITS_OWN = /\b(?:leaders?|chieftain|king|(?:body)?guards?|commander|captain|skills|feats)\b/;
const CALLS_FOR_SAVE = /\bsave\b(?! for (?!half))/;
const TAKES_BACK = /^(?:this|these (?!creatures|monsters)|however|but|except|unless|only (?:if|when|while|in))\b/i;

function ofDefences(family: FamilyName, name: string, words: string, defences: Defences): Power {
  return { family, name, words, assumed: false, unplayed: "", attacks: [], replaces: [], riders: [], defences };
}

function readDefences({ heading, text }: Mention, own: OwnWords): Power | null {
  const isList = /^immunit(?:y|ies)$/i.test(heading);
  const clauses = clausesIn(text).map((words) => {
    const plain = own.plain(trim(words));
    return { words, read: readDefence(plain, own) ?? (isList ? readDefence(`immune to ${plain}`, own) : null) };
  });
  const read = clauses.flatMap((clause) => clause.read ?? []);
  const defences = together(read);
  if (!Object.keys(defences).length || clauses.some((clause) => !clause.read && TAKES_BACK.test(clause.words)))
    return null;
  const unplayed = clauses.filter((clause) => clause.read?.some(({ isPartial }) => isPartial) ?? true);
  return {
    ...ofDefences("defences", heading, text, defences),
    assumed: read.some(({ isAssumed }) => isAssumed),
    unplayed: unplayed.map(({ words }) => `${trim(words)}.`).join(" "),
  };
}

function readFeats({ text }: Mention): Power | null {
  const feats = splitOutside(text, /[,;]/g).flatMap((feat) => {
    const trait = FEATS.find(([name]) => name.test(feat))?.[1];
    return trait ? { feat: trim(feat), trait } : [];
  });
  const traits = [...new Set(feats.map(({ trait }) => trait))];
  return feats.length ? ofDefences("feats", "", feats.map(({ feat }) => feat).join(", "), { traits }) : null;
}

/** Where a mention goes: to a family, to the defences, to the reminders, or nowhere but the notes. */
function sort(mention: Mention, subject: Subject, own: OwnWords): Family | "defences" | "reminder" | null {
  const { place, heading, text, attack, isAttack } = mention;
  const plain = own.plain(text);
  if (place === "unclear") return "reminder";
  if (place === "listed") return familyListedAs(subject.attacks[attack ?? 0]?.name ?? "") ?? null;
  if (place === "rider") return familyOf(plain) ?? null;
  if (place !== "headed") {
    const opening = own.plain(clausesIn(text)[0] ?? "");
    if (isAboutDefence(opening)) return "defences";
    const family = familyOf(opening) ?? (place === "prose" ? familyOf(plain) : undefined);
    const matters = place === "item" ? isAttack === true || OF_A_FIGHT.test(plain) : CALLS_FOR_SAVE.test(plain);
    return family ?? (matters ? "reminder" : null);
  }
  const [title, meant] = [own.plain(heading), familyOf(plain)];
  if (DEFENCE_HEADING.test(title) && meant?.name !== "saveBonus") return "defences";
  if (PLAIN_HEADING.test(title) && isAboutDefence(plain)) return "defences";
  const named = familyOf(title);
  // `Petrification` does not say whether it is by a look or by a blow.
  if (named) return meant?.name === "gaze" && /^(?:petrification|paralysis|charm)$/.test(title) ? meant : named;
  if (meant && (meant.alteredBy?.test(plain) || isWhollyOf(mention, meant, subject, own))) return meant;
  return (OF_A_FIGHT.test(plain) || (meant && /\d/.test(plain))) && !NOT_ITS_OWN.test(title) ? "reminder" : null;
}

/** An item that a passage is headed with says no more than it does. The traits of a type are known without one. */
function isPointer({ place, text }: Mention, headings: ReadonlySet<string>): boolean {
  return place === "item" && headings.has(text.toLowerCase()) && !/ traits$/i.test(text);
}

class Findings {
  readonly powers: Power[] = [];
  readonly reminders: Reminder[] = [];

  /** Prose that was not understood is a reminder only if it has the look of a rule. The notes have all of it. */
  add(power: Power | null, family: FamilyName | null, mentions: readonly Mention[]): void {
    const told = mentions.filter(
      ({ place, text }) =>
        place !== "prose" || /\dd\d|on (?:a )?1-\d|\bsav|immun|damage|to hit|(?:harmed|hit) (?:only )?by/i.test(text),
    );
    if (power) this.powers.push(power);
    else if (told.length)
      this.reminders.push({ family, name: told.find(({ heading }) => heading)?.heading ?? "", words: wordsOf(told) });
  }
}

export function readPowers(block: PastedBlock, subject: Subject): Powers {
  const own = new OwnWords(subject.name);
  const mentions = mentionsIn(block, subject.attacks);
  const headings = new Set(mentions.map(({ heading }) => heading.toLowerCase()));
  const byFamily = new Map(FAMILIES.map((family): [Family, Mention[]] => [family, []]));
  const [played, others] = [new Findings(), new Findings()];
  let isRuleUnread = false;
  for (const mention of mentions) {
    const feats = mention.place === "feats" || mention.place === "item" ? readFeats(mention) : null;
    if (feats) others.powers.push(feats);
    if (feats || mention.place === "feats" || isPointer(mention, headings)) continue;
    const home = sort(mention, subject, own);
    if (home === "defences") others.add(readDefences(mention, own), home, [mention]);
    else if (home === "reminder") others.add(null, null, [mention]);
    else if (home) byFamily.get(home)?.push(mention);
    isRuleUnread ||= home === "reminder" && mention.place === "prose";
  }
  for (const [family, all] of byFamily) {
    // Beside a passage of its own, the description only tells how it is used.
    const said = all.some(({ place }) => place === "headed") ? all.filter(({ place }) => place !== "prose") : all;
    const power = said.length ? readFamily(family, said, subject, own) : null;
    // A save that the description calls for in other words may be this power's own rule.
    played.add(power?.assumed && isRuleUnread ? null : power, family.name, said);
  }
  const powers = [...played.powers, ...others.powers];
  const isSpelledOut = powers.some(({ name, words }) => /^undead/i.test(name || words));
  if (subject.nature.undead.value && !isSpelledOut)
    powers.push({ ...ofDefences("defences", "", "undead", usualOfUndead(subject.format)), assumed: true });
  return { powers, reminders: [...played.reminders, ...others.reminders] };
}
