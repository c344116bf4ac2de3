/** One actor from another system, as the preview words it: what was read, guessed and left behind. */
import { fitCharacter, type Setting } from "../../convert/fit.ts";
import type { Conversion, NewBeast, NewCharacter, NewItem } from "../../convert/model/conversion.ts";
import { isGuess, type Remark } from "../../convert/model/remarks.ts";
import { factsText, remarkTexts } from "../../convert/wording.ts";
import { t } from "../../foundry/core/i18n.ts";
import { monsterName, powerName } from "../../foundry/setup/import-monsters.ts";
import { CLASSIC_SAVES, type Saves } from "../../rules/model/saves.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import type { Reading } from "../../statblock/model/types.ts";
import { quote } from "../../statblock/model/warnings.ts";
import { isMadeAsAttack } from "../../statblock/powers/with-powers.ts";
import type { ArrivalView } from "../contexts/arrivals.ts";
import type { LabelledText } from "../contexts/common.ts";
import { coinsText } from "../format/coins.ts";
import { acText, signed } from "../format/numbers.ts";
import { nameOf, sentenceOf } from "./importer-powers.ts";
import { attacksText, MISSING } from "./reading-view.ts";

type Line = readonly [label: string, text: string | number | null | undefined];

interface Described {
  readonly what: string;
  readonly main: readonly Line[];
  readonly rest: readonly Line[];
  readonly remarks: readonly Remark[];
  readonly guesses: readonly string[];
}

function pointsText(hp: { value?: number; max?: number } | undefined): string | number | undefined {
  return hp?.value === hp?.max ? hp?.max : `${hp?.value ?? MISSING} / ${hp?.max ?? MISSING}`;
}

function savesText(saves: Partial<Record<keyof Saves, number | null>> = {}): string {
  return CLASSIC_SAVES.flatMap((save) => (saves[save] ? `${t(`Save.${save}`)} ${saves[save]}` : [])).join(", ");
}

function natureGuesses({ nature: { size, humanoid, undead, kind, needs } }: Reading): string[] {
  const list = [
    size.guessed && t(`Importer.sizes.${size.value}`),
    humanoid.guessed && humanoid.value && t("Importer.humanoid"),
    undead.guessed && undead.value && t("Importer.undead"),
    kind.guessed && kind.value && t(`Importer.kinds.${kind.value}`),
    needs.guessed && needs.value && `${t("Importer.value.needs")} ${t(`Importer.needs.${needs.value}`)}`,
  ].filter(Boolean);
  return list.length ? [t("Convert.nature", { list: list.join(", ") })] : [];
}

function monster({ reading, monster: { system } }: NewBeast): Described {
  const { ac, attackBonus, attacks, powers, reminders } = reading;
  const played = powers.map(
    (power) => `${nameOf(power, reading)}: ${sentenceOf(power)}${power.assumed ? ` (${t("Importer.assumed")})` : ""}`,
  );
  const unplayed = [...reminders, ...powers.filter((power) => power.unplayed)].map(powerName);
  return {
    what: t("Convert.monster"),
    main: [
      [t("Convert.field.ac"), ac === null ? null : acText(ac)],
      [t("Convert.field.hitDice"), system.hitDice],
      [t("Convert.field.hp"), system.rollsHp ? reading.hpFormula : pointsText(system.hp)],
      [t("Convert.field.attackBonus"), attackBonus === null ? null : signed(attackBonus)],
      [t("Convert.field.morale"), reading.morale],
    ],
    rest: [
      [
        t("Convert.field.attacks"),
        attacksText(
          attacks
            .filter((_, at) => isMadeAsAttack(reading, at))
            .map((attack) => ({
              ...attack,
              damage: attack.damage === "0" ? null : attack.damage,
              note: quote(attack.note),
            })),
        ),
      ],
      [t("Convert.field.saves"), savesText(system.typed?.saves)],
      [t("Convert.field.movement"), system.speed === undefined ? null : t("Convert.speed", { feet: system.speed })],
      [t("Convert.field.xp"), reading.xp],
      [t("Convert.field.treasure"), reading.treasure],
      [t("Convert.row.powers"), played.join("\n")],
      [t("Convert.row.reminders"), [...new Set(unplayed)].join(", ")],
    ],
    remarks: [],
    guesses: natureGuesses(reading),
  };
}

function character(creature: NewCharacter, news: readonly NewItem[], setting: Setting): Described {
  const { system, items, derived, ac, remarks } = fitCharacter(creature, news, setting);
  const called = items.find(({ type }) => type === "class")?.name ?? (system.title || MISSING);
  return {
    what: t("Convert.character", { class: called, level: system.level }),
    main: [
      [t("Convert.field.ac"), acText(ac)],
      [t("Convert.field.hp"), pointsText(system.hp)],
      [t("Convert.field.attackBonus"), signed(derived.profile.attackBonus)],
      [t("Convert.field.xp"), system.xp],
    ],
    rest: [
      [
        t("Convert.field.abilities"),
        ABILITY_SCORES.map((name) => `${t(`Sheet.abbreviation.${name}`)} ${system.abilities[name]}`).join(", "),
      ],
      [t("Convert.field.saves"), savesText(derived.profile.saves)],
      [t("Convert.field.movement"), t("Convert.speed", { feet: derived.profile.speed })],
      [t("Convert.field.coins"), coinsText(system.coins)],
    ],
    remarks,
    guesses: [],
  };
}

function itemLines(items: readonly NewItem[], { shelf }: Setting): Line[] {
  const ours = items.flatMap(({ name, shipped, classSkills = [] }) => {
    const now = (shipped && shelf(shipped)?.name) ?? classSkills.join(", ");
    if (!now) return [];
    return name === shipped?.name || name.toLowerCase() === now.toLowerCase()
      ? now
      : t("Convert.becomes", { name, ours: now });
  });
  const kept = items.filter(({ shipped, classSkills }) => !shipped && !classSkills?.length);
  return [
    [t("Convert.row.ours"), ours.join(", ")],
    [t("Convert.row.text"), kept.map(({ name }) => name).join(", ")],
  ];
}

function labelled(lines: readonly Line[], blank: string): LabelledText[] {
  return lines.map(([label, text]) => ({ label, text: String(text ?? "") || blank })).filter(({ text }) => text);
}

export function arrivalView(
  conversion: Conversion,
  setting: Setting,
): Pick<ArrivalView, "name" | "subtitle" | "main" | "rest" | "guessed" | "left"> {
  const { creature, items, from, notes, facts, folders } = conversion;
  const own = creature.type === "monster" ? monster(creature) : character(creature, items, setting);
  const remarks = [...conversion.remarks, ...own.remarks];
  const told: Line[] = [
    [
      t("Convert.row.notes"),
      [quote(notes.replace(/\s+/g, " ")), quote(factsText(t, facts).replaceAll("\n", "; "))].filter(Boolean).join("\n"),
    ],
    [t("Convert.row.folder"), folders.join(" / ")],
  ];
  return {
    name: monsterName(conversion),
    subtitle: t("Convert.from", { what: own.what, system: t(`Importer.formats.${from}`) }),
    main: labelled(own.main, MISSING),
    rest: labelled([...own.rest, ...itemLines(items, setting), ...told], ""),
    guessed: [...remarkTexts(t, remarks.filter(isGuess)), ...own.guesses],
    left: remarkTexts(
      t,
      remarks.filter((remark) => !isGuess(remark)),
    ),
  };
}
