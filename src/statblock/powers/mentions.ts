/** Finds each place where a block speaks of a power. */
import { IMMUNITIES, readWords } from "../../rules/sheets/defence-words.ts";
import type { Attack } from "../model/types.ts";
import type { PastedBlock } from "../text/blocks.ts";
import { splitOutside } from "../text/brackets.ts";
import type { LabelledValue } from "../text/labelled-value.ts";
import { NOTHING, rejoin, trim } from "../text/words.ts";
import { familyListedAs, familyOf } from "../wordings/families.ts";
import { plainWords } from "../wordings/plain-words.ts";
import { isAboutDefence } from "./defences.ts";
import { passagesIn, sentencesIn } from "./passages.ts";

export interface Mention {
  /** A `rider` follows an attack's damage, and what is `listed` stands among the attacks. An `unclear` item may be read two ways. */
  readonly place: "rider" | "listed" | "item" | "unclear" | "feats" | "headed" | "prose";
  readonly heading: string;
  readonly text: string;
  /** The attack that it is printed with, or as. */
  readonly attack?: number;
  /** Whether it is among the special attacks, and so matters in a fight whatever it says. */
  readonly isAttack?: boolean;
}

const SPECIALS = ["special", "specialAttacks", "specialDefenses"];
const OWN_LABEL = /^(?:DR|Immune)$/i;
const OTHER_SPECIALS = /^(?:Atk Options|Special Actions|Aura|Resist|Weakness)$/i;
const QUALIFIES =
  /^(?:sav(?:e|ing)|no sav|if|when|while|only (?:if|when|while|in|at|on|vs|against)|unless|except|but|not|for|at|in|until|elves|fort|ref|will|dc)\b/i;
/** A sentence that leans on the one before it. */
const GOES_ON =
  /^(?:this|such|however|but|otherwise|elves|those (?:who|that|failing)|if (?:the|this|a) (?:sav|victim)|(?:a|the|any) (?:successful |failed )?(?:sav|victim|effect))|\b(?:this|the) (?:effect|ability|attack|power)\b/i;

function isPower(text: string): boolean {
  const plain = plainWords(text);
  return familyOf(plain) !== undefined || isAboutDefence(plain);
}

/** Puts `save at +2` back with the `poison` before it. */
function withQualifiers(parts: readonly string[], joint: string): string[] {
  const joined: string[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    const isFigure = /^[+-]?\d/.test(part) && !isPower(part) && !isAboutDefence(plainWords(last?.slice(0, 200) ?? ""));
    if (last !== undefined && (QUALIFIES.test(part) || isFigure)) joined[joined.length - 1] = last + joint + part;
    else joined.push(part);
  }
  return joined;
}

export function ridersIn(note: string): string[] {
  return splitOutside(note, / \+ |; | plus /g)
    .map(trim)
    .filter(Boolean);
}

function listedWords({ name, note, printed }: Attack): string {
  const inside = [printed, printed.includes(note) ? "" : note].filter(Boolean).join("; ");
  return inside ? `${name} (${inside})` : name;
}

function fromAttack(each: Attack, attack: number): Mention[] {
  const { name, note } = each;
  if (familyListedAs(name)) return [{ place: "listed", heading: "", text: listedWords(each), attack }];
  return withQualifiers(ridersIn(note), "; ").map((text) => ({ place: "rider", heading: "", text, attack }));
}

function isDefenceWord(item: string): boolean {
  return (
    !/immun|unaffected|unharmed/i.test(item) &&
    !readWords(item.replace(/\bcritical hits\b/i, "fire"), IMMUNITIES).unread.length
  );
}

/** In `immune to cold, poison` the poison may be its own, unless the field is of defences or an "and" closes the list. */
function itemsOf(list: string, isOfDefences: boolean): Mention[] {
  const parts = withQualifiers(splitOutside(list, /,/g).map(trim).filter(Boolean), ", ");
  const mentions: Mention[] = [];
  for (let at = 0; at < parts.length;) {
    const first = parts[at++] ?? "";
    const from = at;
    if (/immun|unaffected|half damage|only/i.test(first))
      while (at < parts.length && (isDefenceWord(parts[at] ?? "") || /^(?:and|or) /i.test(parts[at] ?? ""))) at++;
    const more = parts.slice(from, at);
    const isOneList = isOfDefences || /\b(?:and|or) /i.test(more.at(-1) ?? "") || !more.some(isPower);
    mentions.push({ place: "item", heading: "", text: isOneList ? [first, ...more].join(", ") : first });
    if (!isOneList) mentions.push({ place: "unclear", heading: "", text: [first, ...more].join(", ") });
  }
  return mentions;
}

function fromField({ key, label, text }: LabelledValue): Mention[] {
  const words = rejoin(text);
  if (NOTHING.test(words)) return [];
  if (/feats$/i.test(label)) return [{ place: "feats", heading: "", text: words }];
  const isOwn = OWN_LABEL.test(label);
  if (!SPECIALS.includes(key) && !isOwn && !OTHER_SPECIALS.test(label)) return [];
  const whole = isOwn || /^(?:Resist|Weakness)$/i.test(label) ? `${label} ${words}` : words;
  const lists = sentencesIn(whole).flatMap((sentence) => withQualifiers(splitOutside(sentence, /;/g).map(trim), "; "));
  // A list of spells is not of powers, whatever their names.
  return lists.flatMap((list) => {
    const spellsAt = list.search(/\b(?:spells?|casts?|spell-like abilities)(?::| \()/i);
    const items = itemsOf(spellsAt < 0 ? list : list.slice(0, spellsAt), isOwn || key === "specialDefenses");
    return items.map((item) => ({ ...item, isAttack: key === "specialAttacks" }));
  });
}

function fromProse(prose: string): Mention[] {
  return passagesIn(prose).flatMap(({ heading, text }): Mention[] => {
    if (heading) return [{ place: "headed", heading, text }];
    const runs: string[][] = [];
    for (const sentence of sentencesIn(text)) {
      const last = runs.at(-1);
      if (last && GOES_ON.test(sentence) && isPower(last[0]?.slice(0, 500) ?? "")) last.push(sentence);
      else runs.push([sentence]);
    }
    return runs.map((run) => ({ place: "prose", heading: "", text: run.join(" ") }));
  });
}

/** Beyond this it is the rest of the book. What the cut runs through is not read, since its end is missing. */
const LONGEST_DESCRIPTION = 15_000;

function fromOpening(prose: string): Mention[] {
  const mentions = fromProse(prose.slice(0, LONGEST_DESCRIPTION));
  return prose.length > LONGEST_DESCRIPTION ? mentions.slice(0, -1) : mentions;
}

export function mentionsIn({ fields, leftover }: PastedBlock, attacks: readonly Attack[]): Mention[] {
  const prose = [...fields.map(({ rest }) => rest), ...leftover];
  return [...attacks.flatMap(fromAttack), ...fields.flatMap(fromField), ...prose.flatMap(fromOpening)];
}
