import { DEFAULT_RULES } from "../rules/game/settings.ts";
import { type Defaults, NEEDED } from "./read.ts";

/** Of a critical table's row: one that gives a single total covers that total alone. */
export const rowDefaults: Defaults[string] = ({ from, to }) => ({ from: to ?? NEEDED, to: from ?? NEEDED });

/** For the parts of the rules that both a scenario and a file of rules hold. */
export const RULE_DEFAULTS: Defaults = {
  dyingLadder: () => DEFAULT_RULES.dyingLadder,
  criticalRows: rowDefaults,
  wounds: () => ({ condition: NEEDED }),
};
