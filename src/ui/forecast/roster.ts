import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { MOST_CREATURES, type SideName } from "../../forecast/fights/encounter.ts";
import { t } from "../../foundry/core/i18n.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { creatureOfActor, sideOfParticipant } from "../../foundry/world/creatures.ts";
import { combatantOf, findParticipant, type Participant } from "../../foundry/world/participants.ts";
import { membersOf } from "../../foundry/world/party.ts";
import { identityOf } from "../../foundry/world/secrets.ts";
import { sideAfter } from "../../rules/mechanics/condition-effects.ts";

export interface RosterEntry {
  /** Names the row. One creature can have a row on each side. */
  readonly key: string;
  readonly participant: Participant;
  readonly side: SideName;
  readonly count: number;
}

/** Who is on each side. It holds only ids, so that every forecast reads the creatures as they are then. */
export class Roster {
  readonly #places = new Map<string, { id: Id; side: SideName; count: number }>();

  /** Whatever has been deleted from the world is gone from here too. */
  entries(side: SideName): RosterEntry[] {
    return [...this.#places].flatMap(([key, place]) => {
      const participant = place.side === side ? findParticipant(place.id) : null;
      return participant ? [{ key, participant, side, count: place.count }] : [];
    });
  }

  size(side: SideName): number {
    return this.entries(side).reduce((sum, { count }) => sum + count, 0);
  }

  /** A name for every creature of a side, numbered where several share one. */
  names(side: SideName): string[] {
    const names = this.entries(side).flatMap(({ participant, count }) =>
      Array<string>(Math.min(count, MOST_CREATURES)).fill(identityOf(participant).name),
    );
    return names.map((name, index) =>
      names.indexOf(name) === names.lastIndexOf(name)
        ? name
        : t("Forecast.numbered", { name, number: names.slice(0, index + 1).filter((other) => other === name).length }),
    );
  }

  /** Sorts them by their sides, in place of whoever was there. The dead and the neutral are left out, and counted. */
  fill(participants: readonly Participant[], combat: Combat.Implementation | null): number {
    this.#places.clear();
    for (const participant of participants) {
      const creature = creatureOfActor(participant.actor);
      const side = sideAfter(creature.conditions, sideOfParticipant(participant, combatantOf(participant, combat)));
      if (side !== "neutral" && !has(creature, "dead"))
        this.add(participant.id, side === "friendly" ? "party" : "foes");
    }
    return participants.length - this.#places.size;
  }

  /** A party stands for its living members. */
  add(id: Id, side: SideName, count = 1): void {
    const actor = findParticipant(id)?.actor;
    if (actor && isParty(actor)) {
      for (const { uuid, statuses } of membersOf(actor)) if (!statuses.has("dead")) this.add(uuid, side, count);
      return;
    }
    const key = `${side}-${id}`;
    this.#places.set(key, { id, side, count: (this.#places.get(key)?.count ?? 0) + count });
  }

  setCount(key: string, count: number): void {
    const place = this.#places.get(key);
    if (place) place.count = count;
  }

  /** They join any of their kind who are there already. */
  changeSides(key: string): void {
    const place = this.#places.get(key);
    if (!place) return;
    this.remove(key);
    this.add(place.id, place.side === "party" ? "foes" : "party", place.count);
  }

  remove(key: string): void {
    this.#places.delete(key);
  }
}
