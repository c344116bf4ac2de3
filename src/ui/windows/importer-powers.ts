/** A pasted monster's powers as the preview words them. */
import { t } from "../../foundry/core/i18n.ts";
import { powerName } from "../../foundry/setup/import-monsters.ts";
import type { Draft } from "../../statblock/draft.ts";
import type { Defences, Power } from "../../statblock/model/powers.ts";
import type { Reading } from "../../statblock/model/types.ts";
import type { ReadingView } from "../contexts/importer.ts";
import { abilitySentence } from "../format/ability-sentence.ts";
import { signed } from "../format/numbers.ts";
import { listed, wordList, wordName } from "../format/words.ts";
import { fieldId } from "./importer-fields.ts";

export function powerId(creature: number, nth: number): string {
  return fieldId(creature, `power-${nth}`);
}

function defenceSentences(defences: Defences): (string | false)[] {
  const { harmedBy, leastPlus, harmedAlsoBy, immunities, halves, reduction, reductionBypass, turnResistance, traits } =
    defences;
  const say = (key: string, words: Record<string, string | number> = {}): string => t(`Importer.defence.${key}`, words);
  return [
    harmedBy !== undefined && (leastPlus ? say("leastPlus", { plus: signed(leastPlus) }) : say(harmedBy)),
    harmedAlsoBy !== undefined && say("harmedAlsoBy", { list: wordList(harmedAlsoBy) }),
    immunities !== undefined && say("immunities", { list: wordList(immunities) }),
    halves !== undefined && say("halves", { list: wordList(halves) }),
    reduction !== undefined &&
      (reductionBypass
        ? say("bypass", { reduction, bypass: wordName(reductionBypass) })
        : say("reduction", { reduction })),
    turnResistance !== undefined && say("turnResistance", { plus: signed(turnResistance) }),
    traits !== undefined && say("traits", { list: listed(traits.map((trait) => t(`Sheet.choice.trait.${trait}`))) }),
  ];
}

export function sentenceOf({ ability, perDay, weaponTrait, defences = {} }: Power): string {
  const sentences = [
    ability && abilitySentence(ability),
    perDay && t("Importer.perDay", { count: perDay }),
    weaponTrait && t(`Importer.weaponTrait.${weaponTrait}`),
    ...defenceSentences(defences),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** With the attacks that carry it. */
export function nameOf(power: Power, { attacks }: Reading): string {
  const carriers = new Set(
    power.attacks.map((at) => (attacks[at]?.name ?? "") || t("Importer.attackNumber", { number: at + 1 })),
  );
  const name = powerName(power);
  return carriers.size ? t("Importer.carriedBy", { name, attacks: listed([...carriers]) }) : name;
}

export function powersView({ reading, proposals }: Draft, creature: number): Pick<ReadingView, "powers" | "reminders"> {
  // Those that were unticked are shown in their own rows.
  const declined = proposals.filter(({ isConfirmed }) => !isConfirmed).length;
  return {
    powers: proposals.map(({ key, power, isConfirmed, isChanged }, nth) => ({
      id: powerId(creature, nth),
      place: `${creature} ${key}`,
      name: nameOf(power, reading),
      sentence: sentenceOf(power),
      words: power.words,
      unplayed: isConfirmed ? power.unplayed : "",
      isConfirmed,
      mark: !isConfirmed ? "" : isChanged ? t("Importer.changed") : power.assumed ? t("Importer.assumed") : "",
      isEditable: power.ability !== undefined,
    })),
    reminders: reading.reminders
      .slice(declined)
      .map((reminder) => ({ label: powerName(reminder), text: reminder.words })),
  };
}
