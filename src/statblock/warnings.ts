export type Wanted = "name" | "ac" | "hitDice" | "attacks" | "move" | "saves" | "morale" | "alignment";

/** Whatever was missing, ambiguous, guessed or not understood. `label` and `text` quote the block. */
export type Warning =
  | { code: "missing"; field: Wanted }
  | { code: "notUnderstood"; label: string; text: string }
  | { code: "leftover"; text: string }
  | { code: "formatGuessed" }
  | { code: "nameGuessed"; text: string }
  | { code: "columns"; columns: number }
  | { code: "severalValues"; label: string; text: string }
  | { code: "acUnlikely"; text: string; ac: number }
  | { code: "pairDisagrees"; label: string; text: string }
  | { code: "hitDiceFromLevel"; text: string }
  | { code: "countDisagrees"; count: number; listed: number }
  | { code: "countVaries"; text: string; count: number }
  | { code: "noDamage"; attack: string }
  | { code: "extraDice"; text: string }
  | { code: "rangeAmbiguous"; text: string; damage: string }
  | { code: "damageUnpaired"; attacks: string; damage: string }
  | { code: "damageUnclaimed"; text: string }
  | { code: "moveGuessed"; text: string }
  | { code: "moraleRescaled"; printed: number; morale: number };

export type Warn = (warning: Warning) => void;
