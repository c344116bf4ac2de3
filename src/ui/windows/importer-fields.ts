import { t } from "../../foundry/core/i18n.ts";
import { WEAPON_KINDS } from "../../rules/model/item.ts";
import { ATTACK_ENTRIES } from "../../statblock/attack-corrections.ts";
import type { Fault } from "../../statblock/correctable.ts";
import { ENTRIES } from "../../statblock/corrections.ts";
import type { Draft } from "../../statblock/draft.ts";
import { AC_SUM } from "../../statblock/model/formats.ts";
import { KINDS, NEEDS } from "../../statblock/model/types.ts";
import type { FormView, ImporterField } from "../contexts/importer.ts";
import { numberProblemText } from "../format/number-problem.ts";

const MAIN = ["count", "ac", "hitDice", "hp", "attackBonus", "morale", "speed", "xp", "saves", "movement"] as const;
const REST = [
  "initiative",
  "touchAc",
  "flatFootedAc",
  "reach",
  "legs",
  "alignment",
  "appearing",
  "treasure",
  "abilities",
] as const;
const OF_ATTACK = [
  "count",
  "name",
  "damage",
  "bonuses",
  "kind",
  "routine",
  "range",
  "critical",
  "note",
  "touch",
] as const;

const DERIVED = ["attackBonus", "xp", "saves"];

export function fieldId(creature: number, field: string): string {
  return `wpg-reading-${creature}-${field}`;
}

function faultText(fault: Fault | undefined, typed: string, label: string): string {
  if (!fault) return "";
  return "problem" in fault
    ? numberProblemText(fault.problem, typed, label)
    : t(`Importer.expected.${fault.expected}`, { label, typed });
}

function optionsOf(names: readonly string[], words: (name: string) => string): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, words(name)]));
}

/** The fields in which one creature's values are corrected. Each shows what was typed, or else what was read. */
export function formView(draft: Draft, creature: number): FormView {
  const { reading, rows, faults } = draft;
  const view = (field: string, name: string, label: string, shown: string | number | null): ImporterField => {
    const value = draft.typed(field) ?? String(shown ?? "");
    return {
      id: fieldId(creature, field),
      creature,
      field,
      name,
      label,
      value,
      problem: faultText(faults.get(field), value, label),
    };
  };
  const entry = (name: keyof typeof ENTRIES): ImporterField => {
    const scale = AC_SUM[reading.format] === null ? t("Importer.ascendingAc") : t("Importer.descendingAc");
    const label = name === "ac" ? scale : t(`Importer.value.${name}`);
    const blank = name === "hp" ? t("Importer.rolled") : DERIVED.includes(name) ? t("Importer.derived") : "";
    return { ...view(name, name, label, ENTRIES[name].show(reading)), blank };
  };
  const choice = (name: "kind" | "needs", options: Record<string, string>): ImporterField => ({
    ...view(name, name, t(`Importer.value.${name}`), reading.nature[name].value),
    options: { "": "—", ...options },
  });
  return {
    name: entry("name"),
    main: MAIN.map(entry),
    attacks: rows.map(({ prefix, attack }, at) => ({
      label: t("Importer.attackNumber", { number: at + 1 }),
      remove: `${creature} ${prefix}`,
      fields: OF_ATTACK.map((name) => ({
        ...view(`${prefix}-${name}`, name, t(`Importer.ofAttack.${name}`), ATTACK_ENTRIES[name].show(attack)),
        ...(name === "kind" && { options: optionsOf(WEAPON_KINDS, (kind) => t(`Importer.attackKinds.${kind}`)) }),
        isSwitch: name === "touch",
      })),
    })),
    rest: [
      ...REST.map(entry),
      choice(
        "kind",
        optionsOf(KINDS, (kind) => t(`Importer.kinds.${kind}`)),
      ),
      choice(
        "needs",
        optionsOf(NEEDS, (needs) => t(`Importer.needs.${needs}`)),
      ),
      { ...entry("notes"), isLong: true },
    ],
  };
}

export function importerFieldsOf({ name, main, attacks, rest }: FormView): ImporterField[] {
  return [name, ...main, ...attacks.flatMap(({ fields }) => fields), ...rest];
}

export function problemsIn(form: FormView): string {
  return importerFieldsOf(form)
    .map(({ problem }) => problem)
    .filter(Boolean)
    .join("\n");
}
