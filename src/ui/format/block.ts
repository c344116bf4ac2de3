import type { Block } from "../../engine/block.ts";
import type { Id } from "../../engine/values.ts";
import { namesIn } from "../../foundry/cards/names.ts";
import { t } from "../../foundry/core/i18n.ts";
import { nameFor } from "../../foundry/world/secrets.ts";
import type { WorldSnapshot } from "../../foundry/world/snapshot.ts";
import type { Names } from "../../referee/card.ts";
import { excessBehind } from "../../rules/abilities/formula-excess.ts";
import { priceText } from "./coins.ts";

export function creatureName({ cast }: Names, id: Id | null | undefined): string {
  const identity = cast[id ?? ""];
  return identity ? nameFor(identity) : t("Card.someone");
}

export function itemName({ items }: Names, id: Id | null | undefined): string {
  return items[id ?? ""]?.name ?? t(id === "unarmed" || id === null ? "Unarmed" : "Card.something");
}

export function blockSentence({ reason, on, other, item, condition, shortfall }: Block, names: Names): string {
  const sentence = t(`Block.${reason}`, {
    on: creatureName(names, on),
    other: creatureName(names, other),
    item: itemName(names, item),
    condition: condition ? t(`Condition.${condition}`) : "",
  });
  if (!shortfall) return sentence;
  return `${sentence} ${t("Shop.shortfall", { price: priceText(shortfall.wanted), purse: priceText(shortfall.held) })}`;
}

/** Why the rules refuse an action, in the names that this user may know. */
export function blockText(block: Block, snapshot: WorldSnapshot): string {
  const sentence = blockSentence(block, namesIn(block, snapshot));
  const excess = excessBehind(block, snapshot.situation);
  return excess ? `${sentence} ${t(`Formula.${excess.problem}`)}` : sentence;
}
