import type { Rules } from "../model/declared.ts";
import type { BaseGame } from "./base-game.ts";
import { CLASSIC } from "./classic.ts";
import { D20 } from "./d20.ts";

const GAMES = { classic: CLASSIC, d20: D20 };

export function baseOf({ base }: Pick<Rules, "base">): BaseGame {
  return GAMES[base];
}
