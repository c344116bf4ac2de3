import type { Id } from "../../engine/values.ts";
import { weaponsAgainst } from "../../rules/game/choices.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";
import { worldRules } from "../core/world-rules.ts";
import type { Participant } from "./participants.ts";
import { readSnapshot } from "./snapshot.ts";

/** The weapon for one blow when none is named; undefined is unarmed. */
export function weaponAgainst({ id }: Participant, target: Id | null): Weapon | undefined {
  const { situation } = readSnapshot(target ? [id, target] : [id]);
  const by = situation.creatures.get(id);
  return by && weaponsAgainst(worldRules(), situation, by, target)[0];
}

/** With no map to measure it on, the range of a shot is asked for. */
export function asksRange(
  by: Participant,
  targets: readonly Participant[],
  weapons: readonly Weapon[],
  thrown: boolean,
): boolean {
  const isOffMap = targets.some(({ token }) => !token || !by.token);
  return isOffMap && weapons.some((weapon) => weapon.range && (thrown || isRanged(weapon)));
}
