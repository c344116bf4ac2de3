import { t } from "../../../foundry/core/i18n.ts";
import { CRITICAL_STYLES, DAMAGE_STYLES } from "../../../rules/model/profile.ts";
import type { FieldGroup } from "../../contexts/sheet-controls.ts";
import { choices, fieldGroup } from "./fields.ts";
import type { Subject } from "./subject.ts";

export function styleGroup({ field, rules }: Subject): FieldGroup {
  return fieldGroup("style", [
    field("damageStyle", { ...choices("damageStyle", DAMAGE_STYLES), span: "two" }),
    rules.criticals === "extraRolls" &&
      field("criticalStyle", { ...choices("criticalStyle", CRITICAL_STYLES), span: "two" }),
  ]);
}

export function turningGroup({ field, creature }: Subject): FieldGroup {
  return fieldGroup("turning", [
    field("typed.turningLevel", { placeholder: creature.profile.turningLevel }),
    field("typed.turningsPerDay", { placeholder: creature.profile.turningsPerDay ?? t("Sheet.noLimit") }),
    field("turningsUsed"),
    field("rebukes"),
  ]);
}
