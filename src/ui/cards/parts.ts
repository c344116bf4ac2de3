import { t } from "../../foundry/core/i18n.ts";
import { CONDITION_NAMES } from "../../rules/model/condition.ts";
import type { Modifier } from "../../rules/model/events.ts";
import { signed } from "../format/numbers.ts";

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
  readonly total: number;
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
}

export type Part = RollPart | RowPart | LinePart;

export function line(text: string, tone: Tone = "plain", more: Partial<LinePart> = {}): LinePart {
  return { kind: "line", text, tone, ...more };
}

export function diceOf(faces: readonly number[], sides = 0): Die[] {
  return faces.map((face) => ({ sides, face: String(face) }));
}

export function chipsOf(modifiers: readonly Modifier[]): Chip[] {
  return modifiers.map(({ source, value, label }) => ({
    label:
      label ?? (CONDITION_NAMES.some((name) => name === source) ? t(`Condition.${source}`) : t(`Modifier.${source}`)),
    value: signed(value),
  }));
}
