import { t, warn } from "../../foundry/core/i18n.ts";
import { usableOf } from "../../rules/abilities/usable.ts";
import type { Ability } from "../../rules/model/ability.ts";
import { ask } from "../dialogs/dialogs.ts";

/** One of an item's abilities. `nth` is its place among them, and is left out if there was no other to use. */
export interface Chosen {
  readonly ability: Ability;
  readonly nth?: number;
}

export function abilityName({ name }: Ability, index: number): string {
  return name ?? t("Use.unnamed", { place: index + 1 });
}

/** Asks only if there are several, and none is named. Null if there is none, or the user gives up. */
export async function whichAbility(
  item: string,
  abilities: readonly Ability[],
  given?: number,
): Promise<Chosen | null> {
  const usable = usableOf({ abilities });
  const offered = usable.filter(([nth]) => nth === (given ?? nth));
  if (!offered.length) warn(t("Notice.nothingToUse", { item }));
  const buttons = offered.map(([nth, ability], index) => ({ value: `use${nth}`, label: abilityName(ability, index) }));
  const pressed =
    buttons.length > 1
      ? (await ask({ title: "Use.whichTitle", text: t("Use.which", { item }), buttons }))?.button
      : buttons[0]?.value;
  const [nth, ability] = offered.find(([place]) => `use${place}` === pressed) ?? [];
  return ability ? { ability, ...(usable.length > 1 && nth !== undefined && { nth }) } : null;
}
