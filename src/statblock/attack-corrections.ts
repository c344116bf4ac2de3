/** Each part of an attack as the GM sees it in a field, and what typing another there changes. */
import { formulaText, readFormula } from "../engine/formula.ts";
import { WEAPON_KINDS } from "../rules/model/item.ts";
import type { NumberField } from "../text/number-limits.ts";
import { readNumber } from "../text/number.ts";
import { armOf, kindByName } from "./model/arms.ts";
import { BONUS, DISTANCE, type Correctable, type Fault, withNumber } from "./correctable.ts";
import type { Attack } from "./model/types.ts";
import { PLAIN_BLOW } from "./values/attack-phrases.ts";
import { rangeUpTo } from "./values/damage.ts";

export const NEW_ATTACK: Attack = { ...PLAIN_BLOW, kind: "natural", damage: "1d6", routine: 0 };

const MOST_BLOWS = 100;

/** Numbers parted by slashes, as in `+11/+6`. */
function withList(
  typed: string,
  field: NumberField,
  change: (list: number[]) => Partial<Attack> | Fault,
): Partial<Attack> | Fault {
  const list: number[] = [];
  for (const part of typed ? typed.split("/") : []) {
    const reading = readNumber(part, field);
    if ("problem" in reading) return reading;
    list.push(reading.value);
  }
  return change(list);
}

function ofKind(kind: Attack["kind"], name: string, range: Attack["range"]): Partial<Attack> {
  const ranged = kind === "missile" || kind === "thrown";
  return { kind, ranged, range: ranged ? (armOf(name)?.range ?? range) : null };
}

/** In the order in which they are applied: a name suggests a kind, and a kind a range, until those are given too. */
export const ATTACK_ENTRIES = {
  count: {
    show: ({ count }) => count,
    read: (typed) => withNumber(typed, { min: 1, max: MOST_BLOWS }, (count) => ({ count: count ?? 1 })),
  },
  name: {
    show: ({ name }) => name,
    read: (name, { count, range }) => {
      const kind = kindByName(name, count);
      return { name, ...(kind && ofKind(kind, name, range)) };
    },
  },
  damage: {
    show: ({ damage }) => damage,
    read: (typed) => {
      const reading = readFormula(typed);
      if (!reading.ok || reading.formula.note) return { expected: "damage" };
      return { damage: formulaText(reading.formula) || null };
    },
  },
  bonuses: {
    show: ({ bonuses }) => bonuses.map((bonus) => (bonus < 0 ? bonus : `+${bonus}`)).join("/"),
    read: (typed) => withList(typed, { ...BONUS, whole: true }, (bonuses) => ({ bonuses })),
  },
  kind: {
    show: ({ kind }) => kind,
    read: (typed, { name, range, kind }) => ofKind(WEAPON_KINDS.find((each) => each === typed) ?? kind, name, range),
  },
  range: {
    show: ({ range }) => range && `${range.short}/${range.medium}/${range.long}`,
    read: (typed, { ranged }) =>
      withList(typed, { ...DISTANCE, min: 1 }, (list) => {
        // A unit at the end is for all three.
        const scale = list.length === 3 && /^[\d\s/.,]+m\w*$/i.test(typed) ? (DISTANCE.units["m"] ?? 1) : 1;
        const [short, medium = 0, long = 0] = list.map((feet, at) => Math.round(at < 2 ? feet * scale : feet));
        if (short === undefined) return { range: null };
        if (list.length !== 1 && !(list.length === 3 && short <= medium && medium <= long))
          return { expected: "range" };
        if (!ranged) return { expected: "ranged" };
        return { range: list.length === 1 ? rangeUpTo(short) : { short, medium, long } };
      }),
  },
  routine: {
    show: ({ routine }) => routine + 1,
    read: (typed) => withNumber(typed, { min: 1, max: MOST_BLOWS }, (number) => ({ routine: (number ?? 1) - 1 })),
  },
  critical: {
    show: ({ threat, multiplier }) =>
      [threat && `${threat}-20`, multiplier && `x${multiplier}`].filter(Boolean).join("/"),
    read: (typed) => {
      const match = /^(?:(1\d) ?[-–] ?20|20)?[/, ]*(?:[x×] ?([2-9]))?$/i.exec(typed);
      return match
        ? { threat: Number(match[1]) || null, multiplier: Number(match[2]) || null }
        : { expected: "critical" };
    },
  },
  note: { show: ({ note }) => note, read: (note) => ({ note }) },
  touch: { show: ({ touch }) => (touch ? "true" : ""), read: (typed) => ({ touch: typed === "true" }) },
} satisfies Record<string, Correctable<Attack>>;
