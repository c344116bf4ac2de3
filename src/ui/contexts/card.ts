/** Colours a part. It never carries meaning alone: the words say the same. */
export type Tone = "plain" | "good" | "bad" | "grave" | "glory";

export interface Die {
  /** 0 when the die's shape does not matter. */
  readonly sides: number;
  readonly face: string;
}

export interface Chip {
  readonly label: string;
  readonly value: string;
}

/** An attack or maneuver roll, shown large. */
export interface RollPart {
  readonly kind: "roll";
  readonly caption: string;
  readonly dice: readonly Die[];
  /** How the dice make the natural roll. */
  readonly how: string;
  readonly chips: readonly Chip[];
  /** Blank if it is secret, and so is `against`. */
  readonly total: string;
  readonly against: string;
  readonly againstChips: readonly Chip[];
  readonly verdict: string;
  readonly tone: Tone;
}

/** A row of the critical table. */
export interface RowPart {
  readonly kind: "row";
  readonly dice: readonly Die[];
  readonly total: number;
  readonly place: string;
  readonly damage: string;
}

export interface LinePart {
  readonly kind: "line" | "narration";
  readonly text: string;
  readonly tone: Tone;
  readonly dice?: readonly Die[];
  readonly chips?: readonly Chip[];
  readonly img?: string;
  /** A number or a clock, set off at the end of the line. */
  readonly figure?: string;
  readonly hint?: string;
  /** The condition that it tells of, without its amount, by which a table counts and explains it. */
  readonly about?: string;
}

/** One creature, or several that fared alike. */
export interface VictimRow {
  readonly names: string;
  readonly rolls: readonly LinePart[];
  readonly hitPoints: readonly LinePart[];
  readonly results: readonly LinePart[];
}

/** What befell many creatures, as a table. */
export interface VictimsPart {
  readonly kind: "victims";
  readonly text: string;
  readonly tally: readonly Chip[];
  readonly hasRolls: boolean;
  /** Heads their column: the save, if all make the same. */
  readonly rollName: string;
  readonly hasHitPoints: boolean;
  readonly hasResults: boolean;
  readonly rows: readonly VictimRow[];
  /** What the conditions in it mean. */
  readonly legend: readonly LinePart[];
}

export type Part = RollPart | RowPart | LinePart | VictimsPart;

export type CardButton =
  | "yes"
  | "no"
  | "myTargets"
  | "choose"
  | "throw"
  | "take"
  | "keep"
  | "treasure"
  | "reveal"
  | "place"
  | "fight"
  | "run"
  | "apply"
  | "cancel"
  | "undo"
  | "half"
  | "double"
  | "retype"
  | "retarget"
  | "reask"
  | "override"
  | "copy";

export interface Button {
  readonly press: CardButton;
  readonly label: string;
  /** Shown in place of the label, which then only names the button. */
  readonly glyph?: string;
  readonly icon?: string;
  readonly primary?: boolean;
  readonly offer?: number;
}

export interface Heading {
  readonly img: string;
  readonly title: string;
  readonly subtitle: string;
}

export interface CardView extends Heading {
  readonly state: string;
  readonly parts: readonly Part[];
  /** Where the card stands, when that is not simply "done". */
  readonly notices: readonly string[];
  readonly choices: readonly Button[];
  readonly tools: readonly Button[];
}

export interface DiceView {
  readonly dice?: readonly Die[] | undefined;
}

export interface ChipsView {
  readonly chips?: readonly Chip[] | undefined;
}
