import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/i18n.ts";
import type { Names } from "../../foundry/requests/card.ts";
import { namesIn } from "../../foundry/requests/names.ts";
import { nameFor } from "../../foundry/world/secrets.ts";
import type { Stage } from "../../foundry/world/situation.ts";
import { excessBehind } from "../../rules/abilities/formula-excess.ts";
import type { Block } from "../../rules/model/block.ts";

export function creatureName({ cast }: Names, id: Id | null | undefined): string {
  const likeness = cast[id ?? ""];
  return likeness ? nameFor(likeness) : t("Card.someone");
}

export function itemName({ items }: Names, id: Id | null | undefined): string {
  return items[id ?? ""]?.name ?? t(id === "unarmed" || id === null ? "Unarmed" : "Card.something");
}

export function blockSentence({ reason, on, other, item, condition }: Block, names: Names): string {
  return t(`Block.${reason}`, {
    on: creatureName(names, on),
    other: creatureName(names, other),
    item: itemName(names, item),
    condition: condition ? t(`Condition.${condition}`) : "",
  });
}

/** Why the rules refuse an action, in the names that this user may know. */
export function blockText(block: Block, stage: Stage): string {
  const sentence = blockSentence(block, namesIn(block, stage));
  const excess = excessBehind(block, stage.situation);
  return excess ? `${sentence} ${t(`Formula.${excess.problem}`)}` : sentence;
}
