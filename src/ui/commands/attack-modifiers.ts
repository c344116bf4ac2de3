import { t } from "../../foundry/core/i18n.ts";
import type { Answers, DialogField } from "../dialogs/dialogs.ts";
import type { AttackModifiers } from "../../rules/mechanics/attack-bonus.ts";

export function modifierField(): DialogField {
  return { name: "modifier", label: t("Ask.modifier"), number: 0, ifBlank: 0 };
}

export function tickField(name: "charge" | "flanking" | "touch" | "backstab" | "opportunity"): DialogField {
  return { name, label: t(`Ask.${name}`), tick: false };
}

/** Only what was chosen goes into the intent. */
export function attackModifiersOf(
  answers: Answers | undefined,
): AttackModifiers & { touch?: true; backstab?: true; opportunity?: true } {
  const modifier = answers?.number("modifier");
  return {
    ...(modifier && { modifier }),
    ...(answers?.tick("charge") && { charge: true }),
    ...(answers?.tick("flanking") && { flanking: true }),
    ...(answers?.tick("touch") && { touch: true }),
    ...(answers?.tick("backstab") && { backstab: true }),
    ...(answers?.tick("opportunity") && { opportunity: true }),
  };
}
