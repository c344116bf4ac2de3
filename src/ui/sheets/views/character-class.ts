/** What a character's sheet shows of its class. */
import { t } from "../../../foundry/core/i18n.ts";
import { classChoices } from "../../../foundry/edits/class-choice.ts";
import type { CharacterData } from "../../../rules/sheets/actors.ts";
import { classSkillsOf } from "../../../rules/sheets/character.ts";
import { classItemIn } from "../../../rules/sheets/class-of.ts";
import { scoresLacking, xpBonusOf } from "../../../rules/sheets/requisites.ts";
import type { FieldView, ListView, RowView } from "../../contexts/sheet-controls.ts";
import { signed } from "../../format/numbers.ts";
import { listed } from "../../format/words.ts";
import { checkButton, listOfType } from "./belongings.ts";
import { secretButton } from "./exploring.ts";
import { noteOf, rowOf } from "./rows.ts";
import type { Subject } from "./subject.ts";
import { abilityNote, useButtons } from "./uses.ts";

export function classChooser({ actor, field }: Subject): FieldView {
  const { shipped, world, chosen } = classChoices(actor);
  const isListed = [...shipped, ...world].includes(chosen);
  const sets = world.length ? [{ label: t("Class.worlds"), options: world }] : [];
  return { ...field("class", { options: isListed ? shipped : [chosen, ...shipped], sets }), value: chosen.value };
}

/** None for a character with no class item. */
export function classLists(subject: Subject, { abilities }: CharacterData): ListView[] {
  const item = classItemIn(subject.items);
  if (!item) return [];
  const bonus = xpBonusOf(subject.rules, item.system, abilities);
  const lacking = scoresLacking(item.system, abilities).map(
    (score) => `${t(`Sheet.abbreviation.${score}`)} ${item.system.least[score]}`,
  );
  const row = rowOf(item, {
    badge: bonus ? { text: t("Class.xpBonus", { bonus: signed(bonus) }), tone: bonus > 0 ? "good" : "bad" } : null,
    note: noteOf(item.system.backstab && t("Class.backstabHow"), abilityNote(subject, item)) || item.system.description,
    buttons: useButtons(subject, item),
  });
  const problem = lacking.length ? t("Class.lacking", { name: item.name, scores: listed(lacking) }) : null;
  return [{ key: "class", title: t("Sheet.kind.class"), buttons: [], problem, rows: [row] }];
}

/** The class's skills, and then the character's own. */
export function skillList(subject: Subject, data: CharacterData): ListView {
  const own = listOfType(subject, "skill");
  const rows = classSkillsOf(subject.rules, data, subject.items).map(({ name, img, kind, value, use }): RowView => ({
    id: "",
    name,
    img,
    main: secretButton({ use, name }) ?? { ...checkButton(kind, value, name), icon: "dice" },
    figures: [{ label: "", text: t(`Sheet.chance.${kind}`, { value, bonus: signed(value) }) }],
  }));
  return { ...own, rows: [...rows, ...own.rows] };
}
