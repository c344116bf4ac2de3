/** What an item's row says of its abilities, and the buttons that use them. */
import { t } from "../../../foundry/core/i18n.ts";
import { usableOf } from "../../../rules/abilities/usable.ts";
import type { Item } from "../../../rules/model/item.ts";
import type { ButtonView, RowView } from "../../contexts/sheet-controls.ts";
import { abilityBrief, abilitySentence } from "../../format/ability-sentence.ts";
import { counted } from "../../format/counted.ts";
import { capitalised } from "../../format/words.ts";
import { flameWord } from "./flames.ts";
import { noteOf, present, rowOf } from "./rows.ts";
import { isDisguised, type Owned, type Subject } from "./subject.ts";

/** More would crowd the row, so then one button asks which. */
const MOST_BUTTONS = 3;

/** An item with more abilities lists only their names. */
const MOST_TOLD = 2;

function inPlay({ creature }: Subject, { id }: Owned): Item | undefined {
  return creature.items.find((item) => item.id === id);
}

export function abilityNote(subject: Subject, item: Owned): string {
  const abilities = isDisguised(item) ? [] : (inPlay(subject, item)?.abilities ?? []);
  return noteOf(
    ...abilities.map((ability) => {
      const words = abilityBrief(ability);
      if (ability.name && (!words || abilities.length > MOST_TOLD)) return ability.name;
      return words && ability.trigger === "hit" ? t("Sheet.onHit", { words }) : capitalised(words);
    }),
  );
}

export function chargesNote(subject: Subject, item: Owned): string {
  const { charges, perDay } = inPlay(subject, item) ?? {};
  if (charges === undefined || isDisguised(item)) return "";
  return perDay === undefined ? counted(charges, "use") : t("Sheet.usesToday", { left: charges, uses: perDay });
}

export function isSpent(subject: Subject, item: Owned): boolean {
  return !isDisguised(item) && inPlay(subject, item)?.charges === 0;
}

/** One for each ability that has a name to tell it by. */
export function useButtons(subject: Subject, item: Owned): ButtonView[] {
  const usable = usableOf({ abilities: inPlay(subject, item)?.abilities ?? [] });
  const button = (label: string, ability?: number): ButtonView => ({
    action: "use",
    label,
    spoken: t("Sheet.about", { label, name: item.name }),
    ...(ability === undefined ? { icon: "bolt" } : { data: { ability } }),
    drag: JSON.stringify({ type: "WpgAction", action: "use", uuid: subject.actor.uuid, weapons: [item.id], ability }),
  });
  const word = flameWord(subject, item);
  if (word) return [{ ...button(t(`Light.do.${word}`)), icon: word === "putOut" ? "wind" : "fire" }];
  const named = usable.flatMap(([nth, { name }]) => (name ? button(name, nth) : []));
  const isChoice =
    (item.type === "power" || item.type === "class") && named.length > 1 && named.length === usable.length;
  return isChoice && named.length <= MOST_BUTTONS ? named : present(usable.length && button(t("Sheet.use")));
}

/** One with no abilities is a reminder, and its description is all that it has. */
export function powerRow(subject: Subject, item: Owned<"class" | "power">): RowView {
  const abilities = inPlay(subject, item)?.abilities ?? [];
  const uses = chargesNote(subject, item);
  const idle = isSpent(subject, item);
  return rowOf(item, {
    idle,
    badge: uses ? { text: uses, tone: idle ? "plain" : "good" } : null,
    note: abilities.map(abilitySentence).join(" ") || item.system.description,
    buttons: useButtons(subject, item),
  });
}
