/** What every deal shares. A deal is an intent of the campaign's: it reads sheets, and is undone whole or not at all. */
import type { Id } from "../../engine/values.ts";
import type { Coins } from "../model/coins.ts";
import { type Declarations, type EventRule, withDetails } from "../model/declarations.ts";

/** One line of a deal's card. */
export interface Entry {
  /** One of the `entries` that are declared, which names its wording. */
  readonly what: string;
  readonly other?: Id;
  /** For its wording. Things are given by name, since they may not exist yet, or any more. */
  readonly words?: Readonly<Record<string, string | number>>;
  readonly coins?: Partial<Coins>;
  /** In place of coins. */
  readonly figure?: string;
  /** In small print under the line: the coins that make it up, any other text, and what only a GM may read. */
  readonly inCoins?: Partial<Coins>;
  readonly note?: string;
  readonly secret?: string;
  readonly xp?: number;
  /** Why that XP is not everyone's: a share other than 1, a retainer's half, a bonus in a hundred, and what was over a level. */
  readonly reasons?: Readonly<Partial<Record<"share" | "retainer" | "bonus" | "lost", number>>>;
  readonly img?: string;
  readonly tone?: NonNullable<EventRule["tone"]>;
}

export const DEALING = {
  author: "shared",
  events: { entry: withDetails<Entry>() },
  blocks: ["notACreature", "noPurse", "tooPoor", "spentSince"],
} as const satisfies Declarations;
