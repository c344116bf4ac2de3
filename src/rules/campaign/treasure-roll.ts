/** Rolls a hoard from the tables. */
import type { Hoard } from "../deals/treasure.ts";
import { COINS, copperFor, IN_COPPER, NO_COINS, worthOf } from "../model/coins.ts";
import type { Portion } from "./treasure-text.ts";
import {
  type Amount,
  GEM_WORTHS,
  JEWELLERY_WORTH,
  MAGIC_KINDS,
  type MagicKind,
  TREASURE_TYPES,
  type TreasureType,
  type Valuable,
} from "./treasure-types.ts";

/** Gives one face of a die of so many sides. */
type Die = (sides: number) => number;

type Find = Hoard["magic"][number];

/** What a hoard's things can be, with the words and pictures that the rules lack. */
export interface Stock {
  /** Each item, with its chances against the others of its kind. */
  readonly magic: Readonly<Partial<Record<MagicKind, readonly (readonly [Find, number])[]>>>;
  valuable(kind: Valuable, worth: number): { readonly name: string; readonly img: string };
}

function rolled([dice, sides, times = 1]: Amount, die: Die): number {
  let total = 0;
  for (let thrown = 0; thrown < dice; thrown++) total += sides > 1 ? die(sides) : 1;
  return total * times;
}

/** Nothing, if there is nothing to choose from. */
function drawn<Choice>(choices: readonly (readonly [Choice, number])[], die: Die): Choice[] {
  if (!choices.length) return [];
  let face = die(choices.reduce((sum, [, chances]) => sum + chances, 0));
  const found = choices.find(([, chances]) => (face -= chances) <= 0);
  return found ? [found[0]] : [];
}

function repeated<Thing>(count: number, make: () => Thing[]): Thing[] {
  return Array.from({ length: count }, make).flat();
}

function magicIn({ magic }: TreasureType, stock: Stock, die: Die): Find[] {
  if (!magic) return [];
  const [chance, ...lots] = magic;
  if (die(100) > chance) return [];
  return lots.flatMap(([count, among]) => {
    const stocked = among.filter((kind) => stock.magic[kind]?.length);
    const kinds = stocked.map((kind) => [kind, MAGIC_KINDS[kind]] as const);
    return repeated(rolled(count, die), () => drawn(kinds, die).flatMap((kind) => drawn(stock.magic[kind] ?? [], die)));
  });
}

/** The dearest first. */
function stacked(kind: Valuable, worths: readonly number[], stock: Stock): Hoard[Valuable] {
  const counts = new Map<number, number>();
  for (const worth of worths.toSorted((a, b) => b - a)) counts.set(worth, (counts.get(worth) ?? 0) + 1);
  return [...counts].map(([worth, count]) => ({ ...stock.valuable(kind, worth), worth, count }));
}

export function rollHoard(portions: readonly Portion[], stock: Stock, die: Die): Hoard {
  const coins = { ...NO_COINS };
  const [gems, jewellery, magic]: [number[], number[], Find[]] = [[], [], []];
  const countOf = (row: TreasureType["gems"]): number => {
    if (!row) return 0;
    const [chance, ...amount] = row;
    return chance === 100 || die(100) <= chance ? rolled(amount, die) : 0;
  };
  for (const portion of portions) {
    if ("coin" in portion) {
      coins[portion.coin] += portion.count;
      continue;
    }
    const type: TreasureType = TREASURE_TYPES[portion.type];
    for (let time = 0; time < portion.count; time++) {
      for (const coin of COINS) coins[coin] += countOf(type[coin]);
      gems.push(...repeated(countOf(type.gems), () => drawn<number>(GEM_WORTHS, die)));
      jewellery.push(...repeated(countOf(type.jewellery), () => [rolled(JEWELLERY_WORTH, die)]));
      magic.push(...magicIn(type, stock, die));
    }
  }
  return { coins, gems: stacked("gems", gems, stock), jewellery: stacked("jewellery", jewellery, stock), magic };
}

/** In copper pieces. */
export function worthOfValuables(valuables: Hoard[Valuable]): number {
  return copperFor(valuables.reduce((sum, { worth, count }) => sum + worth * count, 0));
}

/** In copper pieces. Magic items count for nothing. */
export function worthOfHoard({ coins, gems, jewellery }: Hoard): number {
  return worthOf(coins) + worthOfValuables([...gems, ...jewellery]);
}

export function goldIn(hoard: Hoard): number {
  return worthOfHoard(hoard) / IN_COPPER.gp;
}
