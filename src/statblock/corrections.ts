/** Each value of a reading as the GM sees it in a field, and what typing another there changes. */
import { readFormula } from "../engine/formula.ts";
import { readHitDice } from "../rules/sheets/hit-dice.ts";
import type { NumberField } from "../text/number-limits.ts";
import { readNumber } from "../text/number.ts";
import { BONUS, DISTANCE, type Correctable, withNumber } from "./correctable.ts";
import { AC_SUM } from "./model/formats.ts";
import { MAX_COUNT } from "./model/limits.ts";
import { savesAs } from "./save-as.ts";
import { flatten } from "./text/flatten.ts";
import { tokensOf } from "./text/words.ts";
import { attackBonusOf, hitDiceText, mainSpeed, movementOf, notesOf, xpOf } from "./to-monster.ts";
import type { Reading } from "./model/types.ts";
import { readAbilities } from "./values/details.ts";
import { diceForPoints } from "./values/hit-dice.ts";
import { readSaves } from "./values/saves.ts";
import { Value } from "./values/value.ts";

const ARMOR = { min: -30, max: 99 };
const POINTS = { min: 1, max: 100_000 };

function numbered(
  key: "morale" | "initiative" | "touchAc" | "flatFootedAc" | "reach",
  field: NumberField,
): Correctable<Reading> {
  return { show: (reading) => reading[key], read: (typed) => withNumber(typed, field, (value) => ({ [key]: value })) };
}

function worded(key: "name" | "alignment" | "appearing" | "treasure"): Correctable<Reading> {
  return { show: (reading) => reading[key], read: (typed) => ({ [key]: typed }) };
}

/** Typed as the format prints it. A twin in square brackets is ascending, and wins. */
const ac: Correctable<Reading> = {
  show: ({ ac, format }) => (ac === null || AC_SUM[format] === null ? ac : AC_SUM[format] - ac),
  read: (typed, reading) => {
    const sum = AC_SUM[reading.format];
    const [, first = "", twin] = /^([^[]*)\[(.+)\]$/.exec(typed) ?? [];
    return withNumber(twin ?? typed, ARMOR, (value) => {
      const ascending = value === null || sum === null || twin ? value : sum - value;
      const descending = first.trim() ? readNumber(first) : undefined;
      if (descending && !("value" in descending && descending.value + (value ?? 0) === (sum ?? 19)))
        return { expected: "ac" };
      const shift = (other: number | null): number | null =>
        other === null || ascending === null || reading.ac === null ? other : other + ascending - reading.ac;
      return { ac: ascending, flatFootedAc: shift(reading.flatFootedAc) };
    });
  },
};

const hitDice: Correctable<Reading> = {
  show: hitDiceText,
  read: (typed) => {
    const text = typed.replace(/(?<=\d),(?=\d)/, ".");
    const dice = /[()]/.test(text) ? null : readHitDice(text);
    const [, low = "0", high = "0"] = /^(\d+) ?[-–] ?(\d+)\**$/.exec(text) ?? [];
    if (!dice || Number(high) > Number(low) || !readFormula(dice.formula).ok) return { expected: "hitDice" };
    const [own = ""] = text.split(/(?<=^\s*\d+ ?)\+(?= ?\d+d)/i);
    const asPoints = /h[pi]/i.test(own);
    return {
      hitDice: asPoints ? diceForPoints(dice.formula) : dice.dice,
      hitDiceModifier: dice.modifier,
      hitDie: asPoints ? null : Number(/d(\d+)/i.exec(own)?.[1]) || null,
      hitDiceStars: dice.stars,
      hpFormula: dice.formula,
    };
  },
};

/** One number is for each of them. */
const hp: Correctable<Reading> = {
  show: ({ hp }) => [...(new Set(hp).size === 1 ? new Set(hp) : hp)].join(", "),
  read: (typed, { count }) => {
    const points: number[] = [];
    const isOne = /^\d,\d{3}$/.test(typed);
    for (const part of isOne
      ? [typed]
      : typed
          .replace(/ each$/i, "")
          .split(/[\s,;]+/)
          .filter(Boolean)) {
      const reading = readNumber(part, { whole: true, ...POINTS });
      if ("problem" in reading) return reading;
      points.push(reading.value);
    }
    if (points.length > count) return { expected: "hp" };
    return { hp: points.length === 1 ? Array<number>(count).fill(points[0] ?? 0) : points };
  },
};

const count: Correctable<Reading> = {
  show: (reading) => reading.count,
  read: (typed, { hp }) =>
    withNumber(typed || "1", { min: 1, max: MAX_COUNT }, (value) => {
      const count = value ?? 1;
      return { count, hp: new Set(hp).size === 1 ? Array<number>(count).fill(hp[0] ?? 0) : hp.slice(0, count) };
    }),
};

const speed: Correctable<Reading> = {
  show: (reading) => mainSpeed(reading)?.feetPerRound ?? null,
  read: (typed, reading) =>
    withNumber(typed, DISTANCE, (feet) => {
      if (feet === null) return { speeds: [] };
      const main = mainSpeed(reading);
      const own = {
        mode: main?.mode ?? "land",
        printed: feet,
        unit: "feet",
        feetPerRound: Math.round(feet),
        note: "",
      } as const;
      // The sheet takes the first that moves at all, so one that stands still has no others.
      return { speeds: [own, ...reading.speeds.filter((other) => feet && other !== main)] };
    }),
};

/** Reads it as the block's own value would be read, and accepts it only if all of it was used. */
function likePrinted<Result>(typed: string, read: (value: Value) => Result): Result | null {
  const value = new Value("", flatten(typed).text);
  const result = read(value);
  return tokensOf(value.unused).length ? null : result;
}

const saves: Correctable<Reading> = {
  show: ({ save, saves, saveBonuses, saveAs }) => {
    if (saves) return `D${saves.death} W${saves.wands} P${saves.paralysis} B${saves.breath} S${saves.spells}`;
    if (!saveBonuses) return save ?? saveAs;
    const { fortitude, reflex, will } = saveBonuses;
    return `Fort ${fortitude ?? "-"}, Ref ${reflex ?? "-"}, Will ${will ?? "-"}`.replace(/ (?=\d)/g, " +");
  },
  read: (typed) => {
    const five = /^(\d+)\W+(\d+)\W+(\d+)\W+(\d+)\W+(\d+)$/;
    const read = likePrinted(typed.replace(five, "D$1 W$2 P$3 B$4 S$5"), readSaves);
    const targets = [read?.save ?? 1, ...Object.values(read?.saves ?? {})];
    const isUnknown = read?.saveAs && !read.saves && savesAs(read.saveAs).death === undefined;
    return read && !isUnknown && targets.every((target) => target >= 1 && target <= 30) ? read : { expected: "saves" };
  },
};

const abilities: Correctable<Reading> = {
  show: (reading) =>
    Object.entries(reading.abilities ?? {})
      .map(([name, score]) => `${name.toUpperCase()} ${score ?? "-"}`)
      .join(", "),
  read: (typed) => likePrinted(typed, (value) => ({ abilities: readAbilities(value) })) ?? { expected: "abilities" },
};

/** In the order in which they are applied: hit points depend on the count, and the flat-footed AC on the AC. */
export const ENTRIES = {
  name: worded("name"),
  count,
  ac,
  hitDice,
  hp,
  morale: numbered("morale", { min: 2, max: 12 }),
  attackBonus: { show: attackBonusOf, read: (typed) => withNumber(typed, BONUS, (attackBonus) => ({ attackBonus })) },
  speed,
  xp: { show: xpOf, read: (typed) => withNumber(typed, { min: 0 }, (xp) => ({ xp, xpPerHp: null })) },
  saves,
  movement: {
    show: movementOf,
    // A flier is no flier once its movement is typed without the word.
    read: (movement, { speeds }) => ({
      movement,
      speeds: speeds.map((each) =>
        each.mode === "fly" && !/\bfl/i.test(movement) ? { ...each, mode: "land" as const } : each,
      ),
    }),
  },
  initiative: numbered("initiative", BONUS),
  touchAc: numbered("touchAc", ARMOR),
  flatFootedAc: numbered("flatFootedAc", ARMOR),
  reach: numbered("reach", DISTANCE),
  legs: {
    show: ({ nature }) => nature.legs.value,
    read: (typed, { nature }) =>
      withNumber(typed, { min: 0, max: 1000 }, (legs) => ({
        nature: { ...nature, legs: { value: legs ?? 0, guessed: false } },
      })),
  },
  alignment: worded("alignment"),
  appearing: worded("appearing"),
  treasure: worded("treasure"),
  abilities,
  notes: {
    show: notesOf,
    read: (special) => ({ special, nameNote: "", specialAttacks: "", specialDefenses: "", notes: [], leftover: [] }),
  },
} satisfies Record<string, Correctable<Reading>>;

export type EntryName = keyof typeof ENTRIES;
