import { t } from "../../foundry/core/i18n.ts";
import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";
import type { Modifier } from "../../rules/model/events.ts";
import type { Chip, Die, LinePart, Tone } from "../contexts/card.ts";
import { signed } from "../format/numbers.ts";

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
