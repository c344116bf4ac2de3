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

/** A hug is printed with the bite and comes with the claws, so a rider may be played by another attack. */
export function playedRiders({ powers }: Powers): Set<string> {
  return new Set(powers.flatMap(({ riders }) => riders));
}

/** The attacks that have a power, and no rider that is not played. */
function whollyPlayed({ attacks }: Reading, found: Powers): Reading["attacks"] {
  const played = playedRiders(found);
  const carriers = new Set(found.powers.flatMap((power) => power.attacks));
  return attacks.filter(
    ({ note }, at) => (note !== "" || carriers.has(at)) && ridersIn(note).every((rider) => played.has(rider)),
  );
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
  // A power is used once, so a count before its name would be lost.
  const counted = figures.attacks
    .filter(({ count }, at) => count > 1 && !isMadeAsAttack({ ...figures, ...found }, at))
    .map(({ count, name }): Warning => ({ code: "leftover", text: `${count} ${name}` }));
  return {
    ...figures,
    ...found,
    nature: needs ? { ...figures.nature, needs: { value: needs, guessed: false } } : figures.nature,
    warnings: [...figures.warnings.filter((warning) => !isAnswered(warning)), ...counted],
  };
}
