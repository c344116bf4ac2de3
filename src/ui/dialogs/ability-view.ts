/** Lays a draft out as the editor's page. */
import { t } from "../../foundry/core/i18n.ts";
import { type Effect, MOST_EFFECTS } from "../../rules/model/ability.ts";
import type { AbilityEditorView, EffectCard, EffectList } from "../contexts/ability-editor.ts";
import type { ButtonView, FieldGroup, FieldView, Fold } from "../contexts/sheet-controls.ts";
import { abilitySentence } from "../format/ability-sentence.ts";
import { controlOf, troubleText } from "./ability-controls.ts";
import type { Laid } from "./ability-draft.ts";
import type { Reading, Trouble } from "./ability-reading.ts";
import type { Field, Place } from "./editor-field.ts";
import { effectTypes, LATER_TYPES } from "./effect-fields.ts";

const ICONS: Record<Effect["type"], string> = {
  damage: "burst",
  healing: "heart",
  condition: "person-rays",
  cure: "hand-holding-medical",
  drain: "skull",
  abilityDamage: "arrow-trend-down",
  raise: "ankh",
  dispel: "wand-sparkles",
  light: "fire",
  grant: "shield-halved",
  regenerate: "heart-pulse",
  bane: "crosshairs",
};

/** A condition of the GM's own is nothing but its name and its bonuses, so they are not folded away. */
function placeOf({ path, place }: Field, { around: { held } }: Laid): Place {
  return held["condition"] === "custom" && /^(?:label|grants\.(?:attack|damage|ac|saves))$/.test(path) ? "main" : place;
}

function controlsAt(place: Place, laid: Laid, { ability, troubles }: Reading): FieldView[] {
  // What is wrong with a whole area, budget or save is shown at the field that brings it in.
  const troubleAt = ({ path, needs }: Field): Trouble | undefined =>
    troubles.get(laid.at + path) ?? (laid.at || needs ? undefined : troubles.get(path.replace(/\..*/, "")));
  return laid.fields
    .filter((field) => placeOf(field, laid) === place)
    .map((field) => controlOf(field, laid, ability, troubleAt(field)))
    .filter(({ path, options }) => path !== "0:trigger" || (options?.length ?? 0) > 1);
}

function groupAt(place: Place, laid: Laid, reading: Reading): FieldGroup {
  return { key: place, title: "", fields: controlsAt(place, laid, reading) };
}

/** What a shut fold says of a field in it; nothing if that is blank. */
function summaryOf({ label = "", value, options, chosen }: FieldView): string[] {
  if (typeof value === "boolean") return value ? [label] : [];
  const words = chosen
    ? chosen.map((option) => option.label).join(", ")
    : value && (options?.find((option) => option.value === value)?.label ?? value);
  return words ? [t("Sentence.named", { name: label, words })] : [];
}

function foldsAt(
  places: readonly ("when" | "limits" | "nature" | "grants" | "finer")[],
  laid: Laid,
  reading: Reading,
): Fold[] {
  return places.flatMap((place) => {
    const group = groupAt(place, laid, reading);
    const set = group.fields.flatMap(summaryOf);
    const problem = group.fields.find((field) => field.problem)?.problem;
    const fold = { key: place, title: t(`AbilityEditor.fold.${place}`), aside: set.join(" · "), problem };
    return group.fields.length ? { ...fold, groups: [group] } : [];
  });
}

/** What is wrong with a part, or with a list of effects, that belongs to none of its fields. */
function problemAt({ at }: Laid, { troubles }: Reading, ...paths: string[]): string | null {
  const [trouble] = paths.flatMap((path) => troubles.get(at + path) ?? []);
  return trouble ? troubleText(trouble) : null;
}

function cardOf(laid: Laid, reading: Reading, index: number, count: number): EffectCard {
  const { key, type } = laid.part;
  const title = t(`AbilityEditor.effect.${type ?? "damage"}`);
  const tool = (action: "raiseEffect" | "lowerEffect" | "removeEffect", icon: string): ButtonView => ({
    action,
    label: t(`AbilityEditor.${action}`, { name: title, number: index + 1 }),
    icon,
    look: "quiet",
    data: { part: key },
  });
  const canLead = type === "condition" && !laid.at.includes("later") && laid.around.held["condition"] !== "dead";
  const later = (canLead || laid.effects.length > 0) && listOf(laid, reading, LATER_TYPES);
  return {
    key,
    title,
    icon: ICONS[type ?? "damage"],
    problem: problemAt(laid, reading, "type", "grants"),
    tools: [
      ...(index > 0 ? [tool("raiseEffect", "arrow-up")] : []),
      ...(index < count - 1 ? [tool("lowerEffect", "arrow-down")] : []),
      tool("removeEffect", "trash-can"),
    ],
    fields: controlsAt("main", laid, reading),
    folds: foldsAt(["grants", "finer"], laid, reading),
    later: later && { ...later, fields: controlsAt("later", laid, reading) },
  };
}

function listOf(laid: Laid, reading: Reading, types: readonly Effect["type"][]): EffectList {
  const { part, effects } = laid;
  const addButton = (type: Effect["type"]): ButtonView => {
    const label = t(`AbilityEditor.effect.${type}`);
    const spoken = t(part.type ? "AbilityEditor.addLater" : "AbilityEditor.addEffect", { name: label });
    return { action: "addEffect", label, spoken, icon: "plus", data: { part: part.key, key: type } };
  };
  const cards = effects.map((effect, index) => cardOf(effect, reading, index, effects.length));
  return {
    cards,
    aside: cards.map(({ title }) => title).join(" · "),
    problem: problemAt(laid, reading, "effects"),
    buttons: effects.length < MOST_EFFECTS ? types.map(addButton) : [],
  };
}

/** `reading` holds only those troubles that are to be shown. */
export function editorView(laid: Laid, reading: Reading): AbilityEditorView {
  const { ability } = reading;
  const groups = (["what", "whom", "save"] as const).map((place) => groupAt(place, laid, reading));
  return {
    sentence: abilitySentence(ability),
    groups: groups.filter(({ fields }) => fields.length),
    effects: listOf(laid, reading, effectTypes(ability.trigger, laid.around.isOnWeapon)),
    folds: foldsAt(["when", "limits", "nature"], laid, reading),
  };
}
