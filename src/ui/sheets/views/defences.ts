import { t } from "../../../foundry/core/i18n.ts";
import { BYPASSES, HARMED_BY } from "../../../rules/model/defences.ts";
import { DEFENCE_LISTS, readWords, wordInPlay } from "../../../rules/sheets/defence-words.ts";
import type { FieldGroup, FieldView } from "../../contexts/sheet-controls.ts";
import { signed } from "../../format/numbers.ts";
import { damageSets, immunitySets, ticksOf, unreadName, wordOptions } from "../../format/word-choices.ts";
import { listed, wordName } from "../../format/words.ts";
import { choices, fieldGroup } from "./fields.ts";
import { noteOf } from "./rows.ts";
import type { Subject } from "./subject.ts";

type List = Exclude<keyof typeof DEFENCE_LISTS, "reductionBypass">;

function listField({ sheet, field }: Subject, list: List): FieldView {
  const { known, unread } = readWords(sheet.system.defences[list], DEFENCE_LISTS[list]);
  return field(
    `defences.${list}`,
    ticksOf(list === "immunities" ? immunitySets() : damageSets(), [...known, ...unread]),
  );
}

/** Blank if it is none that the rules know. */
function knownBypass(text: string): string {
  const word = wordInPlay(text, BYPASSES);
  return BYPASSES.find((bypass) => bypass === word) ?? "";
}

function bypassField({ sheet, field }: Subject): FieldView {
  const text = sheet.system.defences.reductionBypass;
  const known = knownBypass(text);
  const options = [
    { value: "", label: t("Sheet.nothingAtAll") },
    ...wordOptions(BYPASSES),
    ...(text && !known ? [{ value: text, label: unreadName(text) }] : []),
  ];
  return { ...field("defences.reductionBypass", { options }), value: known || text };
}

export function defenceGroup(subject: Subject): FieldGroup {
  const { field, sheet } = subject;
  const { harmedBy, harmedAlsoBy, reduction, reductionBypass } = sheet.system.defences;
  return fieldGroup("defences", [
    field("defences.harmedBy", choices("harmedBy", HARMED_BY)),
    harmedBy === "magic" && field("defences.leastPlus"),
    field("defences.reduction"),
    (reduction > 0 || reductionBypass !== "") && bypassField(subject),
    field("turnResistance"),
    (harmedBy !== "anything" || harmedAlsoBy !== "") && listField(subject, "harmedAlsoBy"),
    listField(subject, "immunities"),
    listField(subject, "halves"),
  ]);
}

/** "Harmed only by silver or magic · Immune to sleep and charm" */
export function defenceLine({ sheet }: Subject): string {
  const { defences } = sheet.system;
  const { harmedBy, leastPlus, reduction, reductionBypass } = defences;
  const names = (list: List): string[] => {
    const { known, unread } = readWords(defences[list], DEFENCE_LISTS[list]);
    return [...known.map(wordName), ...unread.map(unreadName)];
  };
  const magic =
    harmedBy === "magic" && leastPlus > 1 ? t("Sheet.leastPlus", { plus: signed(leastPlus) }) : wordName("magic");
  const harms = [...(harmedBy === "silver" ? [wordName("silver")] : []), magic, ...names("harmedAlsoBy")];
  const [immunities, halves] = [listed(names("immunities")), listed(names("halves"))];
  const bypass = knownBypass(reductionBypass);
  return noteOf(
    harmedBy !== "anything" && t("Sheet.harmedOnlyBy", { words: listed(harms, "or") }),
    immunities && t("Sheet.immuneTo", { immunities }),
    halves && t("Sheet.halves", { halves }),
    reduction &&
      t("Sheet.reduction", {
        reduction,
        bypass: bypass ? wordName(bypass) : reductionBypass ? unreadName(reductionBypass) : "—",
      }),
  );
}
