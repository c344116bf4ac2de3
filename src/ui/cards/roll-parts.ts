import { t } from "../../foundry/core/i18n.ts";
import type { ShownOf } from "../../referee/shown-events.ts";
import { isAtLeast } from "../../rules/mechanics/degrees.ts";
import { isD20Save } from "../../rules/mechanics/saves.ts";
import {
  type AmountRolled,
  type AttackDie,
  type AttackRolled,
  type CheckRolled,
  sumOf,
} from "../../rules/model/events.ts";
import type { Die, LinePart, RollPart, Tone } from "../contexts/card.ts";
import { acText, signed, withMinus } from "../format/numbers.ts";
import { chipsOf, diceOf, line } from "./parts.ts";
import type { Viewer } from "./viewer.ts";

const VERDICT_TONES: Record<AttackRolled["verdict"], Tone> = {
  miss: "plain",
  unaimed: "plain",
  hit: "good",
  critical: "glory",
  fumble: "bad",
};

export function attackDice({ faces }: AttackDie): Die[] {
  return faces.map((face, index) => ({ sides: faces.length === 1 ? 20 : index ? 10 : 6, face: String(face) }));
}

function howItReads({ faces: [, d10], natural }: AttackDie): string {
  if (d10 === undefined) return t("Card.natural", { natural });
  return t(natural === d10 ? "Card.oddD6" : "Card.evenD6", { d10, natural });
}

export function attackPart(event: AttackRolled, viewer: Viewer): RollPart {
  const { on, item, reason, die, total, defence, verdict } = event;
  const knowsAc = defence.length > 0;
  return {
    kind: "roll",
    caption: reason === "attack" ? "" : t(`Reason.${reason}`, { on: viewer.name(on), item: viewer.item(item) }),
    dice: attackDice(die),
    how: howItReads(die),
    chips: chipsOf(event.modifiers),
    total: String(total),
    against: knowsAc ? t("Card.against", { ac: acText(sumOf(defence)) }) : t("Card.reaches", { ac: acText(total) }),
    againstChips: chipsOf(defence.slice(1)),
    verdict: t(`Verdict.${verdict}`),
    tone: VERDICT_TONES[verdict],
  };
}

export function maneuverPart({ die, modifiers, total, defence, degree }: ShownOf<"maneuverRolled">): RollPart {
  const isCmb = ({ source }: (typeof modifiers)[number]): boolean => ["base", "str", "size", "cmb"].includes(source);
  const success = isAtLeast(degree, "barely");
  return {
    kind: "roll",
    caption: total === null ? "" : t("Card.cmb", { cmb: signed(sumOf(modifiers.filter(isCmb))) }),
    dice: attackDice(die),
    how: howItReads(die),
    chips: chipsOf(modifiers),
    total: String(total ?? ""),
    against: defence.length ? t("Card.dc", { dc: sumOf(defence) }) : "",
    againstChips: chipsOf(defence.slice(1)),
    verdict: t(success ? "Card.success" : "Card.failure", { degree: t(`Degree.${degree}`) }),
    tone: success ? "good" : isAtLeast(degree, "poor") ? "plain" : "bad",
  };
}

export function amountPart({ type, formula, damageType, faces, fixed, modifiers, total }: AmountRolled): LinePart {
  const wording = faces.length || fixed ? "Card.damageOfKind" : "Card.plainDamageOfKind";
  const what = damageType ? t(wording, { formula, damageType }) : t(`Card.${type}`, { formula });
  const shown = { chips: chipsOf(modifiers), figure: String(total) };
  if (!fixed) return line(what, "plain", { ...shown, dice: diceOf(faces) });
  return line(t("Card.fixed", { what, worth: fixed.worth }), "plain", {
    ...shown,
    chips: [{ label: t("Card.fudge"), value: signed(fixed.swing) }, ...shown.chips],
  });
}

function outcomeTone(success: boolean | null): Tone {
  return success === null ? "plain" : success ? "good" : "bad";
}

export function savePart(
  { on, save, reason, face, modifiers, total, target, success, degree }: ShownOf<"saveRolled">,
  viewer: Viewer,
): LinePart {
  const words = { on: viewer.name(on), save: t(`Save.${save}`) };
  const verdict =
    success === null ? t("Card.saveRolled", words) : t(success ? "Card.saveMade" : "Card.saveFailed", words);
  const notes = [
    ...(reason === "stagger" || reason === "dying" || reason === "confusion" ? [t(`Reason.${reason}`)] : []),
    ...(target !== null ? [t(isD20Save(save) ? "Card.dc" : "Card.needs", { dc: target })] : []),
    ...(degree ? [t(`Degree.${degree}`)] : []),
  ];
  return line(verdict, outcomeTone(success), {
    dice: diceOf([face], 20),
    chips: chipsOf(modifiers),
    figure: withMinus(total ?? ""),
    hint: notes.join(" · "),
  });
}

export function rolledPart({ on, reason, faces, total, target, success }: CheckRolled, viewer: Viewer): LinePart {
  const text = t(`Rolled.${reason}.${success === null ? "rolled" : success ? "made" : "failed"}`, {
    on: viewer.name(on),
  });
  const hint = target === null ? "" : t("Card.target", { dc: target });
  return line(text, outcomeTone(success), { dice: diceOf(faces), figure: String(total), hint });
}
