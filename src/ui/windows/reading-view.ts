import { t } from "../../foundry/core/i18n.ts";
import { monsterName } from "../../foundry/setup/import-monsters.ts";
import { ENTRIES } from "../../statblock/corrections.ts";
import type { Draft } from "../../statblock/draft.ts";
import { type Attack, FORMATS, type Guess, type Reading } from "../../statblock/model/types.ts";
import { quote } from "../../statblock/model/warnings.ts";
import { isMadeAsAttack } from "../../statblock/powers/with-powers.ts";
import { attackBonusOf, hitDiceText, notesOf, xpOf } from "../../statblock/to-monster.ts";
import type { LabelledText } from "../contexts/common.ts";
import type { ReadingView } from "../contexts/importer.ts";
import { acText, signed } from "../format/numbers.ts";
import { formView, problemsIn } from "./importer-fields.ts";
import { powersView } from "./importer-powers.ts";

type Values = Record<string, string | number | null>;

export const MISSING = "—";

function when<Value>(value: Value | null, words: (value: Value) => string): string | null {
  return value === null ? null : words(value);
}

function attackText(attack: Attack): string {
  const { name, count, damage, note, bonuses, ranged, range, touch, threat, multiplier } = attack;
  const reach = range ? t("Importer.range", range) : ranged && t("Importer.ranged");
  const critical = [threat && `${threat}–20`, multiplier && `×${multiplier}`].filter(Boolean).join("/");
  const details = [damage, critical, reach, touch && t("Importer.touch"), note];
  const brackets = details.filter(Boolean).join(", ");
  return [
    count > 1 && `${count} ×`,
    name || t("Importer.attack"),
    bonuses.map(signed).join("/"),
    brackets && `(${brackets})`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A line for each routine. */
export function attacksText(attacks: readonly Attack[]): string {
  return [...new Set(attacks.map(({ routine }) => routine))]
    .map((routine) =>
      attacks
        .filter((attack) => attack.routine === routine)
        .map(attackText)
        .join(", "),
    )
    .join(`\n${t("Importer.or")} `);
}

function hpText({ hp, hpFormula, count }: Reading): string | null {
  const [first = hpFormula] = hp;
  if (new Set(hp).size > 1 || (hp.length && hp.length < count)) return hp.join(", ");
  return when(first, (each) => (count > 1 ? t("Importer.each", { hp: each }) : String(each)));
}

function savesText({ save, saves, saveBonuses, saveAs }: Reading): string {
  const targets = Object.entries(saves ?? {}).map(([name, target]) => `${t(`Save.${name}`)} ${target}`);
  const bonuses = Object.entries(saveBonuses ?? {}).map(
    ([name, bonus]) => `${t(`Save.${name}`)} ${when(bonus, signed) ?? MISSING}`,
  );
  return [save, ...targets, ...bonuses, saveAs && t("Importer.saveAs", { as: saveAs })].filter(Boolean).join(", ");
}

function guessText<Value>({ value, guessed }: Guess<Value | null>, words: (value: Value) => string): string | null {
  return when(value, (known) => (guessed ? t("Importer.guessed", { value: words(known) }) : words(known)));
}

function otherValues(reading: Reading): Values {
  const { nature, warnings } = reading;
  const quoted = new Set(warnings.flatMap((warning) => (warning.code === "leftover" ? warning.text : [])));
  const feet = (length: number): string => t("Importer.feet", { feet: length });
  return {
    attacks: attacksText(reading.attacks.filter((_, at) => isMadeAsAttack(reading, at))),
    attackBonus: when(attackBonusOf(reading), signed),
    speeds: reading.speeds
      .map(
        ({ mode, feetPerRound, note }) => t(`Importer.moves.${mode}`, { feet: feetPerRound }) + (note && ` (${note})`),
      )
      .join(", "),
    saves: savesText(reading),
    touchAc: when(reading.touchAc, acText),
    flatFootedAc: when(reading.flatFootedAc, acText),
    initiative: when(reading.initiative, signed),
    xp: xpOf(reading),
    reach: when(reading.reach, feet),
    abilities: ENTRIES.abilities.show(reading),
    alignment: reading.alignment,
    appearing: reading.appearing,
    treasure: reading.treasure,
    kind: guessText(nature.kind, (kind) => t(`Importer.kinds.${kind}`)),
    needs: guessText(nature.needs, (needs) => t(`Importer.needs.${needs}`)),
    legs: nature.legs.value === 2 ? null : guessText(nature.legs, String),
    notes: notesOf({ ...reading, leftover: reading.leftover.filter((text) => !quoted.has(quote(text))) }).replaceAll(
      "\n\n",
      "\n",
    ),
  };
}

function labelled(values: Values): LabelledText[] {
  return Object.entries(values).map(([key, value]) => ({
    label: t(`Importer.value.${key}`),
    text: String(value ?? ""),
  }));
}

/** All that is missing goes in one line. */
function warningTexts({ warnings }: Reading): string[] {
  const missing = warnings.flatMap((warning) =>
    warning.code === "missing" ? t(`Importer.wanted.${warning.field}`) : [],
  );
  return [
    ...(missing.length ? [t("Importer.warning.missing", { fields: missing.join(", ") })] : []),
    ...warnings
      .filter(({ code }) => code !== "missing")
      .map((warning) => {
        const unnamed = warning.code === "noDamage" && !warning.attack && { attack: t("Importer.attack") };
        return t(`Importer.warning.${warning.code}`, { ...warning, ...unnamed });
      }),
  ];
}

/** Every value that the monster will get, in words or in fields. */
export function readingView(draft: Draft, index: number): ReadingView {
  const { reading, open } = draft;
  const form = open ? formView(draft, index) : null;
  const { count, format, detectedFormat, nature } = reading;
  const formatName = (name: string): string => t(`Importer.formats.${name}`);
  const main = {
    ac: when(reading.ac, acText),
    hitDice: hitDiceText(reading),
    hp: hpText(reading),
    morale: reading.morale,
  };
  return {
    index,
    name: monsterName(reading),
    count,
    form,
    open: String(open),
    problems: form && problemsIn(form),
    format,
    formats: {
      ...Object.fromEntries(FORMATS.map((name) => [name, formatName(name)])),
      [detectedFormat]: t("Importer.detected", { format: formatName(detectedFormat) }),
    },
    main: labelled(main).map(({ label, text }) => ({ label, text: text || MISSING })),
    rest: labelled(otherValues(reading)).filter(({ text }) => text),
    // An open form is not drawn again as it is typed in, so the powers would fall behind it.
    ...(open ? { powers: [], reminders: [] } : powersView(draft, index)),
    switches: (["humanoid", "undead"] as const).map((field) => ({
      field,
      label: t(`Importer.${field}`),
      ...nature[field],
    })),
    size: nature.size,
    warnings: warningTexts(reading),
  };
}
