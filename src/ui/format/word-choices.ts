/** The rules' words as lists to choose from. */
import { t } from "../../foundry/core/i18n.ts";
import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";
import type { ConditionName } from "../../rules/model/condition.ts";
import { DAMAGE_TYPES, NATURES, OTHER_IMMUNITIES } from "../../rules/model/defences.ts";
import type { FieldDetails, FieldOption, OptionSet } from "../contexts/sheet-controls.ts";
import { capitalised, wordName } from "./words.ts";

/** Those that spells and monsters bring about. The rest come of the fight itself. */
const USUAL_CONDITIONS: readonly ConditionName[] = [
  "asleep",
  "blinded",
  "charmed",
  "confused",
  "cursed",
  "dead",
  "diseased",
  "drained",
  "entangled",
  "feebleminded",
  "hasted",
  "held",
  "invisible",
  "mirrored",
  "panicked",
  "paralyzed",
  "petrified",
  "poisoned",
  "seized",
  "silenced",
  "stunned",
  "swallowed",
  "weakened",
];

/** A creature's own doing, or the rules' bookkeeping: nothing to be immune to, or cured of. */
const NO_AFFLICTIONS: readonly ConditionName[] = [
  "avertingEyes",
  "bolstered",
  "casting",
  "charging",
  "clinging",
  "custom",
  "disabled",
  "engaged",
  "grappling",
  "mending",
  "mounted",
  "stable",
  "surrendered",
];

function isIdle({ value }: FieldOption): boolean {
  return NO_AFFLICTIONS.some((name) => name.toLowerCase() === value.toLowerCase());
}

function byLabel(options: readonly FieldOption[]): FieldOption[] {
  return options.toSorted((a, b) => a.label.localeCompare(b.label));
}

export function wordOptions(words: readonly string[]): FieldOption[] {
  return words.map((value) => ({ value, label: capitalised(wordName(value)) }));
}

/** `optionFor` is for a list that has its own way with their names. */
export function conditionSets(
  optionFor = (name: ConditionName): FieldOption => ({ value: name, label: t(`Condition.${name}`) }),
): OptionSet[] {
  const others = CONDITION_NAMES.filter((name) => !USUAL_CONDITIONS.includes(name));
  return [
    { label: t("Sheet.words.conditions"), options: byLabel(USUAL_CONDITIONS.map(optionFor)) },
    { label: t("Sheet.words.otherConditions"), options: byLabel(others.map(optionFor)) },
  ];
}

export function damageSets(): OptionSet[] {
  return [{ label: "", options: wordOptions(DAMAGE_TYPES) }];
}

export function immunitySets(): OptionSet[] {
  const natures = NATURES.filter((nature) => !DAMAGE_TYPES.some((type) => type === nature));
  return [
    { label: t("Sheet.words.damage"), options: wordOptions(DAMAGE_TYPES) },
    { label: t("Sheet.words.natures"), options: wordOptions([...natures, ...OTHER_IMMUNITIES]) },
    ...conditionSets((name) => ({ value: name.toLowerCase(), label: capitalised(wordName(name)) })),
  ];
}

export function unreadName(word: string): string {
  return t("Sheet.words.strange", { word });
}

/** Tick boxes. A chosen word that is in none of the sets is kept in one of its own, where it can be unticked. */
export function ticksOf(sets: readonly OptionSet[], words: readonly string[]): FieldDetails {
  const unread = [...new Set(words)]
    .filter((word) => !sets.some(({ options }) => options.some(({ value }) => value === word)))
    .map((word) => ({ value: word, label: word, isUnread: true }));
  const all = [...(unread.length ? [{ label: t("Sheet.words.unread"), options: unread }] : []), ...sets].map(
    ({ label, options }) => ({
      label,
      options: options
        .map((option) => ({ ...option, ticked: words.includes(option.value) }))
        .filter((option) => option.ticked || !isIdle(option)),
    }),
  );
  const chosen = all
    .flatMap(({ options }) => options.filter(({ ticked }) => ticked))
    .map((option: FieldOption) => (option.isUnread ? { ...option, label: unreadName(option.value) } : option));
  return { kind: "ticks", span: "all", sets: all, chosen };
}
