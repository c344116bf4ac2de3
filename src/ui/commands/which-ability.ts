import type { Question } from "../../engine/dice.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { knowsItem } from "../../foundry/world/secrets.ts";
import { usableOf } from "../../rules/abilities/usable.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { abilitiesOf } from "../../rules/sheets/abilities-of.ts";
import { DIALOGS } from "../dialogs/load.ts";
import type { CommandOptions } from "./attempt.ts";

/** One of an item's abilities that can be used, as it is written. */
export interface Usable {
  readonly ability: Ability;
  /** Its place among all the item's. */
  readonly nth: number;
  /** As this user may know it. */
  readonly name: string;
}

export function usablesOf(item: Item.Implementation): Usable[] {
  return usableOf({ abilities: abilitiesOf(itemSheetOf(item)) }).map(([nth, ability], index) => ({
    ability,
    nth,
    name: (knowsItem(item) && ability.name?.trim()) || t("Use.unnamed", { place: index + 1 }),
  }));
}

/** The one that a card's question is about, as it is written. */
export function abilityAsked({ by, item = "", ability: given }: Question): Ability | undefined {
  const means = findParticipant(by)?.actor.items.get(item);
  return means && usablesOf(means).find(({ nth }) => nth === (given ?? nth))?.ability;
}

/** An area that the rules do nothing in needs no aiming. */
export function coversAnArea({ area, effects }: Ability): boolean {
  return area !== undefined && effects.length > 0;
}

export interface UseOptions extends CommandOptions {
  /** Which of the item's abilities, by its place from 0. Without it, an item that has several asks. */
  readonly ability?: number | undefined;
}

/** Asks only if there are several among the `likely`. A script gets the first. Null if there is none, or if given up. */
export async function whichAbility(
  item: Item.Implementation,
  { ability, scripted }: UseOptions,
  likely = usablesOf(item),
): Promise<Usable | null> {
  const offered = ability === undefined ? likely : usablesOf(item).filter(({ nth }) => nth === ability);
  if (!offered.length) warn(t("Notice.nothingToUse", { item: item.name }));
  if (offered.length < 2 || scripted) return offered[0] ?? null;
  const { ask, button } = await DIALOGS.load();
  const answers = await ask({
    title: "Use.whichTitle",
    fields: [
      { name: "which", label: item.name, one: offered.map(({ nth, name }) => ({ value: String(nth), label: name })) },
    ],
    buttons: [button("use", "Use.use")],
    onRender: (dialog) => dialog.querySelector("select")?.focus(),
  });
  return offered.find(({ nth }) => String(nth) === answers?.text("which")) ?? null;
}
