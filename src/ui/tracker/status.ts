import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { conditionIcon, conditionsOf } from "../../foundry/data/conditions.ts";
import { presentSideOf } from "../../foundry/world/creatures.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { knownOf } from "../../foundry/world/secrets.ts";
import type { Condition } from "../../rules/model/condition.ts";
import { MORTAL_WOUND_HEALING } from "../../rules/packets/critical-table/mortal-wounds.ts";
import type { CombatantStatus } from "../contexts/tracker.ts";
import { conditionText } from "../format/conditions.ts";
import { clockText } from "../format/numbers.ts";

function deathClock(condition: Condition): string | null {
  const { name, turnsLeft, amount = 0 } = condition;
  if (name === "dying") return t("Tracker.dying");
  if (turnsLeft === undefined || (name !== "mortalWound" && name !== "bleeding")) return null;
  return t(`Tracker.${name}`, { clock: clockText(condition), healed: amount, of: MORTAL_WOUND_HEALING });
}

/** The weapons and shields that it has dropped or broken. */
function mishapsOf({ actor }: Participant): CombatantStatus["conditions"] {
  return actor.items.contents.flatMap(({ type, name, img, system }) => {
    // Read without the rest of the sheet, since the tracker asks for every row.
    const [state, kind] = ["state", "kind"].map((key): unknown => foundry.utils.getProperty(system, key));
    const isArms = kind === "shield" || (String(type) === "weapon" && kind !== "natural");
    if (!isArms || (state !== "dropped" && state !== "broken")) return [];
    return { img: img ?? "", label: t(`Tracker.${state}`, { name }), clock: "" };
  });
}

/** Whom this user has targeted and selected, read once for all the rows. */
export interface Picked {
  readonly targeted: ReadonlySet<Id>;
  readonly selected: ReadonlySet<Id>;
}

export function combatantStatusOf(
  participant: Participant,
  combatant: Combatant.Implementation,
  engagers: readonly Participant[],
  { targeted, selected }: Picked,
): CombatantStatus {
  const nameOf = (creature: Participant): string => knownOf(creature, combatant.parent).name;
  const name = nameOf(participant);
  const conditions = conditionsOf(participant.actor);
  const seenEngagers = engagers.filter((engager) => knownOf(engager, combatant.parent).presence);
  const side = presentSideOf(participant, combatant);
  return {
    isGM: game.user.isGM,
    side,
    sideName: t(`Side.${side}`),
    deathClocks: conditions.flatMap((condition) => deathClock(condition) ?? []),
    conditions: [
      ...conditions
        // The tracker strikes out the dead by itself.
        .filter((condition) => condition.name !== "dead" && !deathClock(condition))
        .map((condition) => ({
          img: conditionIcon(condition.name),
          label: conditionText(condition),
          clock: clockText(condition),
        })),
      ...mishapsOf(participant),
    ],
    engagers: seenEngagers.map((engager) => ({
      id: engager.id,
      img: conditionIcon("engaged"),
      text: t("Tracker.engagedBy", { name: nameOf(engager) }),
    })),
    mayDisengage: engagers.length > 0 && !participant.token && participant.actor.isOwner,
    maySelect: !participant.token && participant.actor.isOwner,
    selected: String(selected.has(participant.id)),
    selectLabel: t("Tracker.select", { name }),
    targeted: String(targeted.has(participant.id)),
    targetLabel: t("Tracker.target", { name }),
  };
}
