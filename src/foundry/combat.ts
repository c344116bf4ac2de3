import { byInitiative, lotOf, type Ranked } from "../rules/mechanics/turn-order.ts";
import { SYSTEM_ID } from "./core/system.ts";
import { act } from "./sending/act.ts";
import { sideOfCombatant } from "./world/creatures.ts";
import { participantOfCombatant } from "./world/participants.ts";

function rankOf(combatant: Combatant.Implementation): Ranked {
  const { initiative } = combatant;
  const initiativeRoll = initiative === null ? null : (combatant.getFlag(SYSTEM_ID, "roll") ?? initiative);
  const side = sideOfCombatant(combatant);
  // A number typed into the tracker came with no lot.
  const lot = combatant.getFlag(SYSTEM_ID, "lot") ?? lotOf(combatant.parent.id ?? "", side);
  return {
    initiative,
    initiativeRoll,
    initiativeLot: initiative === null ? null : lot,
    profile: { side, initiativeBonus: (initiative ?? 0) - (initiativeRoll ?? 0) },
  };
}

/** Hands initiative to the rules. */
export function registerCombat(): void {
  CONFIG.Combat.documentClass = class GloryCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
    override async rollInitiative(ids: string | string[]): Promise<this> {
      const combatants = [ids].flat().flatMap((id) => this.combatants.get(id) ?? []);
      const who = combatants.flatMap((combatant) => participantOfCombatant(combatant)?.id ?? []);
      if (who.length) await act({ do: "initiative", who });
      return this;
    }

    /** Foundry calls this without `this`. */
    protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
      return (
        byInitiative(rankOf(a), rankOf(b)) ||
        (a.name ?? "").localeCompare(b.name ?? "", "en", { numeric: true }) ||
        ((a.id ?? "") < (b.id ?? "") ? -1 : 1)
      );
    }
  };
}
