import { armOf } from "../model/arms.ts";
import { splitOutside } from "../text/brackets.ts";
import { type PrintedBlow, OR, PLAIN_BLOW } from "./attack-phrases.ts";
import type { Context } from "./context.ts";
import { type DamageEntry, readEntries, withDamage } from "./damage-entries.ts";
import { STARTS_WITH_DICE } from "./damage.ts";
import { pairByName } from "./named-damage.ts";

/** Pairs the separate lists of attacks and damage that B/X, Basic Fantasy, AD&D and 3.0 print. */

const WEAPON_AND_DICE = /^(?!.*weapon)([\p{L} -]+) \(?\d+[d-]\d/iu;

function mergeAlike(blows: readonly PrintedBlow[]): PrintedBlow[] {
  const merged: PrintedBlow[] = [];
  for (const blow of blows) {
    const last = merged.at(-1);
    const alike = last?.name === blow.name && last.damage === blow.damage && last.note === blow.note;
    if (alike) merged[merged.length - 1] = { ...last, count: last.count + blow.count };
    else merged.push(blow);
  }
  return merged;
}

function total(blows: readonly PrintedBlow[]): number {
  return blows.reduce((sum, { count }) => sum + count, 0);
}

function takesDice({ name }: PrintedBlow, index: number): boolean {
  return !index || !/breath|gaze|spell|special|web/i.test(name);
}

/** In `1d10/special` for one attack, the word is that attack's rider. */
function withoutRiders(entries: readonly DamageEntry[], blows: number): DamageEntry[] {
  const kept: DamageEntry[] = [];
  let spare = blows ? entries.length - blows : 0;
  for (const entry of entries) {
    const last = kept.at(-1);
    if (last && spare > 0 && entry.damage === null && !/\d/.test(entry.printed)) {
      kept[kept.length - 1] = { ...last, note: [last.note, entry.note].filter(Boolean).join("; ") };
      spare--;
    } else kept.push(entry);
  }
  return kept;
}

/** Gives each kind of attack its damage: one entry a blow, or else one a kind. */
function pair(kinds: readonly PrintedBlow[], listed: readonly DamageEntry[], unpaired: () => void): PrintedBlow[][] {
  const entries = withoutRiders(listed, total(kinds));
  const [only] = entries;
  if (only && entries.length === 1 && kinds.length > 1) {
    if (!only.shared) unpaired();
    return kinds.map((kind, index) => [takesDice(kind, index) ? withDamage(kind, only) : kind]);
  }
  if (entries.length !== kinds.length && entries.length !== total(kinds)) unpaired();
  if (entries.length <= kinds.length) return kinds.map((kind, index) => [withDamage(kind, entries[index])]);
  const left = [...entries];
  return kinds.map((kind, index) => {
    const later = kinds.length - 1 - index;
    const own = left.splice(0, later ? Math.min(kind.count, left.length - later) : left.length);
    // When entries are too few, the first is repeated, as claws come before the bite, unless it has its own multiplier.
    const firsts = own.some(({ repeated }) => repeated) ? 1 : Math.max(1, kind.count - own.length + 1);
    // In `6 + sting` the remark is the name of an attack with dice of its own.
    const isNamed = own.some(({ weapon }) => weapon && weapon.toLowerCase() === kind.note.toLowerCase());
    const plain = isNamed ? { ...kind, note: "" } : kind;
    return mergeAlike(own.map((entry, at) => withDamage(plain, entry, at ? 1 : firsts)));
  });
}

/** `or by weapon` is a note on the damage, unless the attacks have an alternative to match it. */
function damageAlternatives(text: string, wanted: number): string[] {
  const parts = splitOutside(text, OR);
  if (parts.length === wanted) return parts;
  const joined: string[] = [];
  for (const part of parts) {
    const hasDice = STARTS_WITH_DICE.test(part) || armOf(WEAPON_AND_DICE.exec(part)?.[1] ?? "") !== undefined;
    const isNote = !hasDice || /^(?:by )?weapon[a-z ]*$/i.test(joined.at(-1) ?? "");
    joined.push(isNote && joined.length ? `${joined.pop() ?? ""} or ${part}` : part);
  }
  return joined;
}

/** One attack with `1-8 (sword), 1-6 (bow)` is made with either. */
function isChoice(blows: readonly PrintedBlow[], entries: readonly DamageEntry[]): boolean {
  const weapons = new Set(entries.map(({ weapon }) => weapon));
  return total(blows) === 1 && weapons.size === entries.length && [...weapons].every((weapon) => armOf(weapon)?.build);
}

export function pairLists(
  routines: readonly PrintedBlow[][],
  attacks: string,
  damage: string,
  context: Context,
): PrintedBlow[][] {
  const byName = pairByName(routines, damage, context);
  if (byName) return byName;
  const unpaired = (): void => {
    context.warn({ code: "damageUnpaired", attacks, damage });
  };
  // `1 bite + 1 hug` is answered by `1d8 + 2d8`.
  const listed = /\+ ?\d+ \p{L}/u.test(attacks) ? damage.replace(/ ?\+ ?(?=\d+d\d|\d+-\d)/g, "/") : damage;
  const lists = damageAlternatives(listed, routines.length)
    .map((list) => readEntries(list, context))
    .flatMap((entries) => (isChoice(routines.flat(), entries) ? entries.map((entry) => [entry]) : [entries]));
  if (lists.length >= routines.length) {
    // In `2-8 or 1-4/1-6` for two attacks, the choice may be for the first of them alone.
    const [first = [], ...later] = lists;
    if (routines.length === 1 && later.some(({ length }) => length > first.length)) unpaired();
    return lists.map((entries, index) => {
      const own =
        routines[index] ??
        (routines.length === 1 && total(routines.flat()) === entries.length ? routines[0] : undefined);
      return pair(own ?? [{ ...PLAIN_BLOW, count: entries.length }], entries, unpaired).flat();
    });
  }
  const entries = lists.flat();
  const [only] = entries;
  if (only && entries.length === 1 && routines.every((routine) => routine.length === 1)) {
    if (!only.shared) unpaired();
    return routines.map((routine, index) =>
      routine.map((blow) => (takesDice(blow, index) ? withDamage(blow, only) : blow)),
    );
  }
  const [first = [], ...others] = routines;
  // In `2 claws/1 bite or breath`, three entries are for the first three blows.
  const needNone = others.flat().every((blow) => !takesDice(blow, 1)) && entries.every(({ damage }) => damage !== null);
  if (entries.length === total(first) && (needNone || entries.length !== routines.flat().length)) {
    return [pair(first, entries, unpaired).flat(), ...others];
  }
  const paired = pair(routines.flat(), entries, unpaired);
  return routines.map((routine) => paired.splice(0, routine.length).flat());
}
