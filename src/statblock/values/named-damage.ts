/** Pairs attacks with damage that names them, as in `1d4 claw, 2d6 bite`, in whatever order. */
import { splitOutside } from "../text/brackets.ts";
import type { Warning } from "../model/warnings.ts";
import type { PrintedBlow } from "./attack-phrases.ts";
import type { Context } from "./context.ts";
import { type DamageEntry, readEntries, withDamage, wordsShared } from "./damage-entries.ts";

/** `1d6 or by weapon` is one entry. */
const ALTERNATIVE = /[,;]? or (?!(?:by )?weapon)/gi;

function similarity({ weapon, note }: DamageEntry, blow: PrintedBlow): number {
  return wordsShared(`${weapon} ${note}`, blow);
}

/** Of equally good entries, one that no earlier blow took. */
function bestFor(
  blow: PrintedBlow,
  entries: readonly DamageEntry[],
  taken: ReadonlySet<DamageEntry>,
): DamageEntry | undefined {
  const score = (entry: DamageEntry): number => similarity(entry, blow) - (taken.has(entry) ? 0.5 : 0);
  return entries.filter((entry) => similarity(entry, blow)).toSorted((a, b) => score(b) - score(a))[0];
}

/** Null if the damage names no attacks, or has an entry for each blow. Only the order can pair those. */
export function pairByName(
  routines: readonly PrintedBlow[][],
  damage: string,
  context: Context,
): PrintedBlow[][] | null {
  const warnings: Warning[] = [];
  const onTrial = { ...context, warn: (warning: Warning) => warnings.push(warning) };
  const entries = splitOutside(damage, ALTERNATIVE).flatMap((list) => readEntries(list, onTrial));
  const blows = routines.flat();
  const namesAny = (entry: DamageEntry | undefined): boolean => blows.some((blow) => entry && similarity(entry, blow));
  if (entries.length < 2 || !namesAny(entries[0])) return null;

  const taken = new Set<DamageEntry>();
  const named = blows.map((blow) => {
    const entry = bestFor(blow, entries, taken);
    if (entry) taken.add(entry);
    return entry;
  });
  const spare = entries.filter((entry) => !taken.has(entry));
  if (spare.some(namesAny)) return null;

  const paired = blows.map((blow, index) => withDamage(blow, named[index] ?? spare.shift()));
  // What no attack claims, such as a hug's dice, is noted on the last.
  const last = paired.pop();
  if (last)
    paired.push({ ...last, note: [last.note, ...spare.map(({ printed }) => printed)].filter(Boolean).join("; ") });
  warnings.forEach(context.warn);
  if (spare.length) context.warn({ code: "damageUnclaimed", text: spare.map(({ printed }) => printed).join(", ") });
  return routines.map((routine) => paired.splice(0, routine.length));
}
