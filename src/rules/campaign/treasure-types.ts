/** B/X's treasure types, gems, jewellery and kinds of magic item. */
import type { Coin } from "../model/coins.ts";

/** So many dice of so many sides, times a number. */
export type Amount = readonly [dice: number, sides: number, times?: number];

/** Chances in a hundred, as the Expert rules have them. */
export const MAGIC_KINDS = { armour: 10, misc: 5, potion: 20, ring: 5, wand: 5, scroll: 30, sword: 20, weapon: 5 };
export type MagicKind = keyof typeof MAGIC_KINDS;

type MagicLot = readonly [count: Amount, among: readonly MagicKind[]];

/** Each has its chance in a hundred first. */
export type TreasureType = Readonly<Partial<Record<Coin | "gems" | "jewellery", readonly [number, ...Amount]>>> & {
  readonly magic?: readonly [number, ...MagicLot[]];
};

const ANY = Object.keys(MAGIC_KINDS) as MagicKind[];
const NO_WEAPONS = ANY.filter((kind) => kind !== "sword" && kind !== "weapon");
const items = (count: number, among: readonly MagicKind[] = ANY): MagicLot => [[count, 1], among];
const POTION = items(1, ["potion"]);
const SCROLL = items(1, ["scroll"]);
const K = 1000;

// prettier-ignore
export const TREASURE_TYPES = {
  A: { cp: [25, 1, 6, K], sp: [30, 1, 6, K], ep: [20, 1, 4, K], gp: [35, 2, 6, K], pp: [25, 1, 2, K],
       gems: [50, 6, 6], jewellery: [50, 6, 6], magic: [30, items(3)] },
  B: { cp: [50, 1, 8, K], sp: [25, 1, 6, K], ep: [25, 1, 4, K], gp: [25, 1, 3, K],
       gems: [25, 1, 6], jewellery: [25, 1, 6], magic: [10, items(1, ["sword", "armour", "weapon"])] },
  C: { cp: [20, 1, 12, K], sp: [30, 1, 4, K], ep: [10, 1, 4, K],
       gems: [25, 1, 4], jewellery: [25, 1, 4], magic: [10, items(2)] },
  D: { cp: [10, 1, 8, K], sp: [15, 1, 12, K], gp: [60, 1, 6, K],
       gems: [30, 1, 8], jewellery: [30, 1, 8], magic: [15, items(2), POTION] },
  E: { cp: [5, 1, 10, K], sp: [30, 1, 12, K], ep: [25, 1, 4, K], gp: [25, 1, 8, K],
       gems: [10, 1, 10], jewellery: [10, 1, 10], magic: [25, items(3), SCROLL] },
  F: { sp: [10, 2, 10, K], ep: [20, 1, 8, K], gp: [45, 1, 12, K], pp: [30, 1, 3, K],
       gems: [20, 2, 12], jewellery: [10, 1, 12], magic: [30, items(3, NO_WEAPONS), POTION, SCROLL] },
  G: { gp: [50, 1, 4, 10 * K], pp: [50, 1, 6, K],
       gems: [25, 3, 6], jewellery: [25, 1, 10], magic: [35, items(4), SCROLL] },
  H: { cp: [25, 3, 8, K], sp: [50, 1, 100, K], ep: [50, 1, 4, 10 * K], gp: [50, 1, 6, 10 * K], pp: [25, 5, 4, K],
       gems: [50, 1, 100], jewellery: [50, 1, 4, 10], magic: [15, items(4), POTION, SCROLL] },
  I: { pp: [30, 1, 8, K], gems: [50, 2, 6], jewellery: [50, 2, 6], magic: [15, items(1)] },
  J: { cp: [25, 1, 4, K], sp: [10, 1, 3, K] },
  K: { sp: [30, 1, 6, K], ep: [10, 1, 2, K] },
  L: { gems: [50, 1, 4] },
  M: { gp: [40, 2, 4, K], pp: [50, 5, 6, K], gems: [55, 5, 4], jewellery: [45, 2, 6] },
  N: { magic: [40, [[2, 4], ["potion"]]] },
  O: { magic: [50, [[1, 4], ["scroll"]]] },
  P: { cp: [100, 3, 8] },
  Q: { sp: [100, 3, 6] },
  R: { ep: [100, 2, 6] },
  S: { gp: [100, 2, 4] },
  T: { pp: [100, 1, 6] },
  U: { cp: [10, 1, 100], sp: [10, 1, 100], gp: [5, 1, 100],
       gems: [5, 1, 4], jewellery: [5, 1, 4], magic: [2, items(1)] },
  V: { sp: [10, 1, 100], ep: [5, 1, 100], gp: [10, 1, 100], pp: [5, 1, 100],
       gems: [10, 1, 4], jewellery: [10, 1, 4], magic: [5, items(1)] },
} as const satisfies Record<string, TreasureType>;

export type TypeLetter = keyof typeof TREASURE_TYPES;
export const TYPE_LETTERS = Object.keys(TREASURE_TYPES) as TypeLetter[];

/** A gem's worth in gold pieces, and its chances in twenty. */
export const GEM_WORTHS = [
  [10, 4],
  [50, 5],
  [100, 6],
  [500, 4],
  [1000, 1],
] as const;

export const JEWELLERY_WORTH: Amount = [3, 6, 100];

export type Valuable = "gems" | "jewellery";

/** Each worth has a name of its own, so that like things stack. */
export const VALUABLE_NAMES: Record<Valuable, Readonly<Record<number, string>>> = {
  gems: { 10: "agate", 50: "moonstone", 100: "garnet", 500: "topaz", 1000: "ruby" },
  jewellery: {
    300: "silverPin",
    400: "amberBeads",
    500: "silverArmlet",
    600: "ivoryComb",
    700: "enamelledClasp",
    800: "jadePendant",
    900: "goldEarring",
    1000: "goldChain",
    1100: "goldTorc",
    1200: "pearlNecklace",
    1300: "opalBrooch",
    1400: "sapphireLocket",
    1500: "emeraldBracelet",
    1600: "platinumCirclet",
    1700: "diamondCollar",
    1800: "jewelledCrown",
  },
};
