import { DEALING } from "./dealing.ts";
import { DUNGEON } from "./dungeon.ts";
import { LEVELS } from "./levels.ts";
import { PARTY } from "./party.ts";
import { TRADE } from "./trade.ts";
import { TREASURE } from "./treasure.ts";

/** What the campaign declares. Its behaviour is in `campaign`, which only the referee and the windows load. */
export const DEALS = [DEALING, TRADE, LEVELS, TREASURE, PARTY, DUNGEON] as const;
