export type Wanted = "name" | "ac" | "hitDice" | "attacks" | "move" | "saves" | "morale";

/** Whatever was missing, ambiguous, guessed or not understood. `label` and `text` quote the block. */
export type Warning =
  | { code: "missing"; field: Wanted }
  | { code: "notUnderstood"; label: string; text: string }
  | { code: "unused"; label: string; text: string }
  | { code: "unlabelled"; text: string }
  | { code: "undecoded"; character: string; text: string }
  | { code: "numberAmbiguous"; label: string; text: string; value: number }
  | { code: "tooManyCreatures"; count: number; limit: number }
  | { code: "hitDiceFromHp"; text: string; hitDice: number }
  | { code: "paceGuessed"; text: string; feet: number }
  | { code: "leftover"; text: string }
  | { code: "formatGuessed" }
  | { code: "nameGuessed"; text: string }
  | { code: "columns"; columns: number }
  | { code: "severalValues"; label: string; text: string }
  | { code: "acUnlikely"; text: string; ac: number }
  | { code: "pairDisagrees"; label: string; text: string }
  | { code: "hitDiceFromLevel"; text: string }
  | { code: "countDisagrees"; count: number; listed: number }
  | { code: "countUnclear"; text: string }
  | { code: "countVaries"; text: string; count: number }
  | { code: "noDamage"; attack: string }
  | { code: "extraDice"; text: string }
  | { code: "rangeAmbiguous"; text: string; damage: string }
  | { code: "damageUnpaired"; attacks: string; damage: string }
  | { code: "damageUnclaimed"; text: string }
  | { code: "moveGuessed"; text: string }
  | { code: "moraleRescaled"; printed: number; morale: number };

const LONGEST_QUOTE = 120;

export function quote(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

export type WarningSink = (warning: Warning) => void;
