/** What its powers change in the rest of a reading. */
import type { Powers } from "../model/powers.ts";
import type { Reading } from "../model/types.ts";
import type { Warning } from "../model/warnings.ts";
import { BULLET } from "../text/words.ts";
import { familyListedAs } from "../wordings/families.ts";
import { ridersIn } from "./mentions.ts";

/** A breath is never a blow, even when it is only a reminder. */
export function isMadeAsAttack({ attacks, powers }: Reading, at: number): boolean {
  const isBreath = familyListedAs(attacks[at]?.name ?? "")?.name === "breath";
  return !isBreath && !powers.some(({ replaces }) => replaces.includes(at));
}

/** The attacks whose riders are all played. */
function whollyPlayed({ attacks }: Reading, { powers }: Powers): Reading["attacks"] {
  return attacks.filter(({ note }, at) => {
    const own = powers.filter((power) => power.attacks.includes(at));
    return own.length > 0 && ridersIn(note).every((rider) => own.some(({ riders }) => riders.includes(rider)));
  });
}

export function withPowers(figures: Reading, found: Powers): Reading {
  const played = whollyPlayed(figures, found);
  const names = new Set(played.map(({ name, printed }) => name || printed));
  const texts = new Set(played.flatMap(({ printed, note }) => [printed, note]));
  const isAnswered = (warning: Warning): boolean => {
    if (warning.code === "noDamage") return names.has(warning.attack);
    if (warning.code === "leftover") return BULLET.test(warning.text.charAt(0));
    return (warning.code === "extraDice" || warning.code === "notUnderstood") && texts.has(warning.text);
  };
  const needs = found.powers.findLast(({ defences }) => defences?.harmedBy)?.defences?.harmedBy;
  return {
    ...figures,
    ...found,
    nature: needs ? { ...figures.nature, needs: { value: needs, guessed: false } } : figures.nature,
    warnings: figures.warnings.filter((warning) => !isAnswered(warning)),
  };
}
