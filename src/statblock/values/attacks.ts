import { splitOutside } from "../text/brackets.ts";
import type { Key } from "../text/labels.ts";
import { trimEnd } from "../text/words.ts";
import type { Attack } from "../model/types.ts";
import { takeShown } from "./attack-audit.ts";
import { pairLists } from "./attack-lists.ts";
import { type PrintedBlow, OR, readRoutines } from "./attack-phrases.ts";
import { type Context, textOf } from "./context.ts";
import { usualLists } from "./usual-lists.ts";

type Listed = Omit<Attack, "kind">;

/** Attacks that are expected to roll no damage. */
const EFFECT = /breath|gaze|spell|magic|special|web|song|shriek|wail|scream|howl|touch|spray|spit|spore|charm|drain/i;
const ONLY_EFFECT = /^(?:poi(?:- ?)?son|paralys\w+|petrif\w+|energy drain)$/i;

/** In `3 or 1 (2 claws, bite, breath)` the first total says where the alternative begins. */
function byTotals(blows: readonly PrintedBlow[], total: number): PrintedBlow[][] {
  let sum = 0;
  const first = blows.filter(({ count }) => (sum += count) <= total);
  return [first, blows.slice(first.length)].filter((routine) => routine.length);
}

/** Labyrinth Lord gives a total and then the names: `3 (2 claws, bite)`. */
function readCounted(text: string, context: Context): PrintedBlow[][] {
  const [, names] = /^\d+(?: or \d+)+ ?\((\D[^()]*|\d+ [^()]*)\)$/.exec(text) ?? [];
  if (names && !/ or /.test(names)) return byTotals(readRoutines(names, context).flat(), parseInt(text));
  return splitOutside(names ?? text, OR).flatMap((part) => {
    const [, total, list] = /^(\d+) ?\((?!\d*d\d|\d+ ?-)([^()]*\p{L}[^()]*)\)$/iu.exec(part) ?? [];
    if (!list) return readRoutines(part, context);
    return readRoutines(list, context).map((routine, index) => {
      const named = routine.reduce((sum, { count }) => sum + count, 0);
      const short = index ? 0 : Number(total) - named;
      // In `3 (claws, bite)` the plural takes up what is left of the total.
      const plural =
        routine.length === 1 ? routine[0] : routine.find(({ name, count }) => count === 1 && name.endsWith("s"));
      if (short < 0 || (short > 0 && !plural)) context.warn({ code: "countVaries", text: part, count: named });
      return routine.map((blow) => (blow === plural && short > 0 ? { ...blow, count: blow.count + short } : blow));
    });
  });
}

/** In a dragon's `2 claws, 1 bite or breath, 1 tail`, the tail goes with the claws. */
function numbered(routines: readonly PrintedBlow[][]): Listed[] {
  return routines.flatMap((blows, routine) => {
    const isAside = routine > 0 && /^breath$/i.test(blows[0]?.name ?? "");
    return blows.map((blow, index) => ({ ...blow, routine: isAside && index ? routine - 1 : routine }));
  });
}

/** A pointer to the description is no item of a list. */
function listOf(context: Context, key: Key): string {
  return textOf(context, key).replace(/(?:,| and) see (?:below|text|description)/gi, "");
}

export function readAttacks(context: Context): { attacks: Listed[]; singleAttacks: Listed[] } {
  const routines = (key: Key): PrintedBlow[][] =>
    readRoutines(trimEnd(listOf(context, key).replace(/ or$/, "")), context);
  // Beside a list of attacks, the weapons are only a note.
  const named = context.field("attacks") ? "attacks" : "weapons";
  const { listed, damage } = usualLists({ listed: listOf(context, named), damage: listOf(context, "damage") });
  // A lone `D 17` is likelier to be Dexterity.
  if (!listed && context.field("damage")?.label === "D" && /^(?:[7-9]|1[0-8])$/.test(damage)) {
    context.warn({ code: "notUnderstood", label: "D", text: damage });
    return { attacks: [], singleAttacks: [] };
  }
  const counted =
    damage || /^\d+ ?\([^()]*\)$/.test(listed)
      ? readCounted(listed, context)
      : readRoutines(trimEnd(listed.replace(/ or$/, "")), context);
  const plain = damage ? pairLists(counted, listed, damage, context) : counted;
  const ranged = routines("ranged").map((blows) => blows.map((blow) => ({ ...blow, ranged: true })));
  const full = [...routines("fullAttack"), ...routines("melee"), ...ranged];
  const attacks = numbered(full.length ? full : plain);

  for (const { name, damage: dice, printed } of attacks) {
    if (dice === null && !EFFECT.test(name) && !ONLY_EFFECT.test(printed))
      context.warn({ code: "noDamage", attack: name || printed });
    if (/(?<![+\d])\d|[()[\]]|:(?! \p{Ll})|^\p{L}$/u.test(name))
      context.warn({ code: "notUnderstood", label: context.field(named)?.label ?? "", text: name });
  }
  const singleAttacks = full.length ? numbered(plain) : [];
  for (const key of ["fullAttack", "melee", "ranged"] as const) takeShown(context.value(key), attacks);
  // The sheet has no place for the single attack beside a full one, so that is left to the notes.
  if (!full.length || listOf(context, named) === listOf(context, "fullAttack"))
    for (const key of [named, "damage"] as const) takeShown(context.value(key), attacks);
  return { attacks, singleAttacks };
}
