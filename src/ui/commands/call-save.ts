/** The GM calls for a save: from a form, or from a trap that has been kept. */
import * as v from "valibot";
import { has, ruleOf } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { hasString, inform, t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { keepAsItem, keepAsMacro } from "../../foundry/edits/traps.ts";
import { identityOf } from "../../foundry/world/secrets.ts";
import { snapshotToPickFrom } from "../../foundry/world/picking.ts";
import { targetedOrSelected } from "../../foundry/world/targets.ts";
import { USUAL_DC } from "../../rules/abilities/use.ts";
import { baseOf } from "../../rules/base/games.ts";
import { CONDITION_NAMES, RULEBOOK } from "../../rules/game/rulebook.ts";
import { isD20Save } from "../../rules/mechanics/saves.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { DialogOption } from "../contexts/dialog.ts";
import type { FieldFault } from "../dialogs/dialog-guard.ts";
import { type Answers, ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { abilitySentence } from "../format/ability-sentence.ts";
import { capitalised, wordName } from "../format/words.ts";
import { attempt } from "./attempt.ts";
import {
  abilityOfTerms,
  faultInTerms,
  LONGEST_LABEL,
  type SaveTerms,
  SaveTermsSchema,
  type TermFault,
} from "./save-terms.ts";
import { type UseOptions, whichAbility } from "./which-ability.ts";

/** A trap, less its victims. */
export interface Hazard {
  readonly ability: Ability;
  readonly label: string;
  readonly ownDice?: boolean | undefined;
}

function pointedAt(): Id[] {
  return targetedOrSelected().map(({ id }) => id);
}

/** The party first, and those targeted or selected already ticked. */
function victimsField(): DialogField {
  const ticked = pointedAt();
  const { participants, situation, combat } = snapshotToPickFrom(ticked);
  const many = [...participants.values()]
    .filter(({ id }) => {
      const creature = situation.creatures.get(id);
      return creature && !has(creature, "dead");
    })
    .map((participant) => ({ id: participant.id, ...identityOf(participant, combat) }))
    .toSorted((a, b) => Number(b.open) - Number(a.open) || a.name.localeCompare(b.name, undefined, { numeric: true }))
    .map(({ id, name }) => ({ value: id, label: name, chosen: ticked.includes(id) }));
  return { name: "who", label: t("Hazard.who"), many };
}

function ownDiceField(tick = false): DialogField {
  return { name: "ownDice", label: t("Hazard.ownDice"), tick };
}

function nobodyTicked(answers: Answers): FieldFault | null {
  return answers.all("who").length ? null : { name: "who", text: t("Hazard.nobody") };
}

export function saveIntent({ ability, label, ownDice }: Hazard, targets: readonly Id[]): IntentOf<"callSave"> {
  return { do: "callSave", targets, ability, label: label.slice(0, LONGEST_LABEL), ...(ownDice && { ownDice }) };
}

/** The GM ticks the victims, unless a script may take those who are targeted or selected. Null if given up. */
export async function aimedHazard(hazard: Hazard, isScripted: boolean): Promise<IntentOf<"callSave"> | null> {
  if (isScripted && pointedAt().length) return saveIntent(hazard, pointedAt());
  const { ability, label, ownDice } = hazard;
  const answers = await ask({
    title: "Hazard.title",
    text: abilitySentence({ ...ability, ...(label && { name: label }) }),
    fields: [victimsField(), ...(ability.save ? [ownDiceField(ownDice)] : [])],
    buttons: [button("roll", "Ask.roll")],
    check: nobodyTicked,
  });
  return answers && saveIntent({ ...hazard, ownDice: answers.tick("ownDice") }, answers.all("who"));
}

function mayCall(): boolean {
  if (!game.user.isGM) warn(t("Notice.gmCallsSaves"));
  return game.user.isGM;
}

export async function spring(item: Item.Implementation, options: UseOptions): Promise<void> {
  const usable = mayCall() && (await whichAbility(item, options));
  const intent =
    usable && (await aimedHazard({ ability: usable.ability, label: item.name }, options.scripted === true));
  if (intent) await attempt(intent);
}

export function problemText({ problem }: Pick<TermFault, "problem">): string {
  return t(hasString(`Hazard.problem.${problem}`) ? `Hazard.problem.${problem}` : `Formula.${problem}`);
}

function termFields(): DialogField[] {
  const { saves } = baseOf(worldRules());
  const label = (name: keyof SaveTerms): { name: string; label: string } => ({
    name,
    label: t(`Hazard.field.${name}`),
  });
  const none: DialogOption = { value: "", label: t("Hazard.none") };
  const conditions = CONDITION_NAMES.filter((name) => !ruleOf(RULEBOOK, name).tied)
    .map((value) => ({ value, label: t(`Condition.${value}`) }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  return [
    { ...label("label"), example: t("Hazard.example.label") },
    { ...label("save"), one: [...saves.map((value) => ({ value, label: t(`Save.${value}`) })), none] },
    { ...label("modifier"), number: null, ifBlank: 0 },
    ...(saves.some(isD20Save) ? [{ ...label("dc"), number: USUAL_DC, accepts: { min: 0 } }] : []),
    { ...label("damage"), example: t("Hazard.example.damage") },
    {
      ...label("damageType"),
      one: [none, ...DAMAGE_TYPES.map((value) => ({ value, label: capitalised(wordName(value)) }))],
    },
    { ...label("onSave"), one: [button("none", "Hazard.onSave.none"), button("half", "Hazard.onSave.half")] },
    { ...label("condition"), one: [none, ...conditions] },
    { ...label("lasts"), example: t("Hazard.example.lasts") },
  ];
}

/** Whatever was left blank is left out, and so is a DC with no save to use it. */
function termsIn(answers: Answers): SaveTerms {
  const texts = ["label", "save", "damage", "damageType", "onSave", "condition", "lasts"];
  const modifier = answers.number("modifier");
  return v.parse(SaveTermsSchema, {
    ...Object.fromEntries(texts.map((name) => [name, answers.text(name).trim()] as const).filter(([, text]) => text)),
    ...(modifier && { modifier }),
    ...(answers.text("save") && answers.text("dc") && { dc: answers.number("dc") }),
  });
}

function faultIn(answers: Answers): FieldFault | null {
  const label = answers.text("label").trim();
  if (label.length > LONGEST_LABEL) return { name: "label", text: t("Hazard.longName", { most: LONGEST_LABEL }) };
  const fault = faultInTerms(termsIn(answers));
  if (fault) return { name: fault.name, text: problemText(fault) };
  if (answers.button === "roll") return nobodyTicked(answers);
  return label ? null : { name: "label", text: t("Hazard.needsName") };
}

export async function openSaveCall(): Promise<void> {
  if (!mayCall()) return;
  const answers = await ask({
    title: "Hazard.title",
    fields: [victimsField(), ...termFields(), ownDiceField()],
    buttons: [button("roll", "Ask.roll"), button("item", "Hazard.keepAsItem"), button("macro", "Hazard.keepAsMacro")],
    wide: true,
    check: faultIn,
  });
  if (!answers) return;
  const terms = termsIn(answers);
  const hazard = { ability: abilityOfTerms(terms), label: terms.label ?? "", ownDice: answers.tick("ownDice") };
  if (answers.button === "roll") await attempt(saveIntent(hazard, answers.all("who")));
  else if (answers.button === "item") {
    if (await keepAsItem(hazard.label, hazard.ability)) inform(t("Hazard.keptAsItem", { name: hazard.label }));
  } else if (await keepAsMacro(hazard.label, { ...terms, ownDice: hazard.ownDice }))
    inform(t("Hazard.keptAsMacro", { name: hazard.label }));
}
