/** One of the editor's fields, as a control. */
import { hasString, t } from "../../foundry/core/i18n.ts";
import { type Ability, costOf, takesOf } from "../../rules/model/ability.ts";
import type { FieldDetails, FieldView, OptionSet } from "../contexts/sheet-controls.ts";
import { numberProblemText } from "../format/number-problem.ts";
import { conditionSets, damageSets, immunitySets, ticksOf } from "../format/word-choices.ts";
import { capitalised, wordName } from "../format/words.ts";
import { type Laid, valueOf } from "./ability-draft.ts";
import type { Trouble } from "./ability-reading.ts";
import type { Field, ListName } from "./editor-field.ts";

const CONTROLS = {
  text: "text",
  dice: "text",
  time: "text",
  number: "number",
  ac: "number",
  tick: "checkbox",
  group: "checkbox",
  one: "select",
  many: "ticks",
} as const;

export function troubleText(trouble: Trouble, typed = "", label = ""): string {
  if (typeof trouble === "string")
    return t(hasString(`Formula.${trouble}`) ? `Formula.${trouble}` : `AbilityEditor.problem.${trouble}`);
  return trouble.kind === "tooWordy"
    ? t("AbilityEditor.problem.tooWordy", { limit: trouble.limit })
    : numberProblemText(trouble, typed, label);
}

function usualTakes(ability: Ability): string {
  const blank = { ...ability };
  delete blank.takes;
  return takesOf(blank);
}

function optionLabel(list: ListName | undefined, value: string, ability: Ability): string {
  if (list === "takes") return t(`AbilityEditor.choice.takes.${value || usualTakes(ability)}`);
  if (list === "affects") return t(`Sheet.choice.affects.${value || "anyone"}`);
  if (!value) return t(`AbilityEditor.blank.${list ?? "nature"}`);
  if (list === "size") return t(`Sheet.choice.size.${value}`);
  if (list === "save") return t(`Save.${value}`);
  if (list === "score") return t(`Sheet.field.${value}`);
  if (list === "damage" || list === "nature" || list === "conditions") return capitalised(wordName(value));
  return t(`AbilityEditor.choice.${list ?? "trigger"}.${value}`);
}

/** A condition that does nothing but what it grants is the commonest of all, so it comes first. */
function conditionsToGive(): OptionSet[] {
  const [usual, ...others] = conditionSets().map(({ label, options }) => ({
    label,
    options: options.filter(({ value }) => value !== "custom"),
  }));
  const own = { value: "custom", label: t("AbilityEditor.ownCondition") };
  return usual ? [{ ...usual, options: [own, ...usual.options] }, ...others] : others;
}

/** What is chosen is always among the options, even if it would not be offered. */
function choiceDetails({ list, options }: Field, { around }: Laid, value: string, ability: Ability): FieldDetails {
  const sets = options ? [] : conditionsToGive();
  const offered = (options?.(around) ?? []).filter((each) => list !== "takes" || each !== usualTakes(ability));
  const isInSets = sets.some((set) => set.options.some((option) => option.value === value));
  const values = new Set([...offered, ...(isInSets ? [] : [value])]);
  const labelled = [...values].map((each) => ({ value: each, label: optionLabel(list, each, ability) }));
  // A blank stands for the usual targets, and is not offered beside them by name.
  return {
    sets,
    options: labelled.filter((one) => one.value || one.label !== optionLabel(list, value, ability) || !value),
  };
}

function placeholderOf({ path, kind }: Field, ability: Ability): string {
  if (kind === "time") return t("AbilityEditor.untilEnded");
  if (path === "cost") return String(costOf({ trigger: ability.trigger, effects: [] }));
  return path === "range" || path.endsWith(".dc")
    ? t(`AbilityEditor.${path === "range" ? "anyRange" : "usualDc"}`)
    : "";
}

function labelOf({ path, name = path.slice(path.lastIndexOf(".") + 1) }: Field, { around }: Laid): string {
  const isRadius = path === "area.size" && around.held["area.shape"] === "circle";
  return t(isRadius ? "AbilityEditor.field.radius" : `AbilityEditor.field.${name}`);
}

export function controlOf(field: Field, laid: Laid, ability: Ability, trouble: Trouble | undefined): FieldView {
  const { kind, list, span } = field;
  const value = valueOf(laid.part, field);
  const [words, text] = typeof value === "object" ? [value, ""] : [[], String(value)];
  const label = labelOf(field, laid);
  const setsOf = list === "immunities" ? immunitySets : list === "conditions" ? conditionSets : damageSets;
  return {
    ...(span && { span }),
    ...(kind === "one" && choiceDetails(field, laid, text, ability)),
    ...(kind === "many" && ticksOf(setsOf(), words)),
    kind: CONTROLS[kind],
    path: `${laid.part.key}:${field.path}`,
    embedded: true,
    label,
    value: CONTROLS[kind] === "checkbox" ? Boolean(value) : text,
    placeholder: placeholderOf(field, ability),
    problem: trouble ? troubleText(trouble, text, label) : null,
    usual: null,
    tip: kind === "dice" || kind === "time" ? t(`AbilityEditor.tip.${kind}`) : "",
  };
}
