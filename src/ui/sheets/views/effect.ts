import { t } from "../../../foundry/core/i18n.ts";
import { worldRules } from "../../../foundry/core/world-rules.ts";
import { atLevel } from "../../../rules/abilities/at-level.ts";
import { flatEffectOf } from "../../../rules/abilities/flat-effect.ts";
import { baseOf } from "../../../rules/base/games.ts";
import { CONDITION_NAMES } from "../../../rules/game/rulebook.ts";
import { readRounds } from "../../../rules/mechanics/rounds.ts";
import { saveInBase } from "../../../rules/mechanics/saves.ts";
import { type Ability, AFFECTED } from "../../../rules/model/ability.ts";
import { SAVE_NAMES } from "../../../rules/model/saves.ts";
import { wordsOf } from "../../../rules/sheets/fields.ts";
import type { EffectData } from "../../../rules/sheets/items.ts";
import type { SelectOption } from "../../contexts/common.ts";
import type { FieldGroup, FieldView } from "../../contexts/sheet-controls.ts";
import { choices, fieldGroup, type FieldMaker, formulaProblem } from "./fields.ts";
import { noteOf } from "./rows.ts";

export const MODIFIER_KINDS = ["attack", "damage", "ac", "saves"] as const;

export function conditionOptions(): SelectOption[] {
  const options = CONDITION_NAMES.map((name) => ({ value: name, label: t(`Condition.${name}`) }));
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}

/** An effect in a few words: "3d6 fire · save vs Spells for half". */
export function effectNote(ability: Ability): string {
  const { damage, damageType, healing, condition, label, rounds, ends, save, onSave } = flatEffectOf(ability);
  const name = condition && (label || t(`Condition.${condition}`));
  return noteOf(
    damage && `${damage} ${damageType || t("Sheet.damage")}`,
    healing && t("Sheet.effect.heals", { healing }),
    name &&
      (rounds
        ? t(readRounds(rounds)?.formula.note ? "Sheet.effect.lastsFor" : "Sheet.effect.lasts", { name, rounds })
        : name),
    ends.length && t("Sheet.effect.ends", { names: ends.map((ended) => t(`Condition.${ended}`)).join(", ") }),
    save && t(`Sheet.effect.save.${onSave}`, { save: t(`Save.${saveInBase(worldRules(), save)}`) }),
  );
}

function formulaFields(
  field: FieldMaker,
  effect: EffectData,
  ownerLevel: number,
): Record<"damage" | "healing" | "rounds", FieldView> {
  const level = Math.min(ownerLevel, effect.maxLevel ?? Infinity);
  const formula = (part: "damage" | "healing" | "rounds"): FieldView =>
    field(`effect.${part}`, { label: t(`Sheet.effect.${part}`), problem: formulaProblem(effect[part], level) });
  const rounds = formula("rounds");
  const isTime = readRounds(atLevel(effect.rounds, level)) !== null;
  return {
    damage: formula("damage"),
    healing: formula("healing"),
    rounds: { ...rounds, problem: rounds.problem ?? (isTime ? null : t("Sheet.problem.rounds")) },
  };
}

/** The editor for what a spell, a potion or a venomous bite does. Parts that would do nothing are left out. */
export function effectGroup(field: FieldMaker, effect: EffectData, ownerLevel: number): FieldGroup {
  const { damage, healing, rounds } = formulaFields(field, effect, ownerLevel);
  const none = { value: "", label: t("Sheet.nothing") };
  const saves = SAVE_NAMES.map((save) => ({ value: save, label: t(`Save.${save}`) }));
  const ended = CONDITION_NAMES.filter((name) => wordsOf(effect.ends).includes(name.toLowerCase()));
  const ticks = conditionOptions().map((option) => ({
    ...option,
    ticked: ended.some((name) => name === option.value),
  }));
  const whenSet = (part: string, fields: FieldView[]): FieldView[] => (part ? fields : []);
  const fields = [
    damage,
    field("effect.damageType", { label: t("Sheet.effect.damageType") }),
    healing,
    field("effect.maxLevel"),
    field("effect.condition", { options: [none, ...conditionOptions()], span: "two" }),
    field("effect.affects", choices("affects", AFFECTED)),
    field("effect.maxHitDice"),
    ...whenSet(effect.condition, [
      field("effect.label", { span: "two" }),
      { ...rounds, span: "two" },
      ...MODIFIER_KINDS.map((kind) => field(`effect.modifiers.${kind}`, { label: t(`Sheet.modifier.${kind}`) })),
    ]),
    field("effect.save", { options: [none, ...saves] }),
    ...whenSet(effect.save, [
      field("effect.onSave", choices("onSave", ["none", "half"])),
      field("effect.saveModifier"),
      ...(baseOf(worldRules()).usesDcs ? [field("effect.dc", { placeholder: t("Sheet.usual") })] : []),
    ]),
    field("effect.ends", {
      kind: "ticks",
      span: "all",
      sets: [{ label: "", options: ticks }],
      placeholder: ended.map((name) => t(`Condition.${name}`)).join(", ") || none.label,
    }),
  ];
  return fieldGroup("effect", fields, t("Sheet.hint.effect"));
}
