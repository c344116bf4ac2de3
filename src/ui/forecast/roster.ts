import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import type { SideName } from "../../forecast/fights/encounter.ts";
import type { Entrant } from "../../forecast/runs/entrant.ts";
import { isParty } from "../../foundry/data/sheets.ts";
import { isPlayersCharacter } from "../../foundry/edits/roster.ts";
import { creatureOfActor, sideOfParticipant } from "../../foundry/world/creatures.ts";
import { combatantOf, findParticipant, type Participant } from "../../foundry/world/participants.ts";
import { mainParty, membersOf } from "../../foundry/world/party.ts";
import { sideAfter } from "../../rules/mechanics/condition-effects.ts";
import type { Rules } from "../../rules/model/declared.ts";
import { type Recruit, recruitInWorld } from "./recruits.ts";

export interface RosterEntry {
  /** Names the row. One creature can have a row on each side. */
  readonly key: string;
  readonly id: Id;
  readonly recruit: Recruit;
  readonly count: number;
}

/** Who is on each side. It holds only ids, so that every forecast reads the creatures as they are then. */
export class Roster {
  /** Monsters that are not in the world: a compendium's, or one that has only been pasted. */
  readonly guests = new Map<Id, Recruit>();
  readonly #places = new Map<string, { id: Id; side: SideName; count: number }>();

  find(id: Id): Recruit | null {
    return this.guests.get(id) ?? recruitInWorld(id);
  }

  /** Whatever has been deleted from the world is gone from here too. */
  entries(side: SideName): RosterEntry[] {
    return [...this.#places].flatMap(([key, { id, count, ...place }]) => {
      const recruit = place.side === side ? this.find(id) : null;
      return recruit ? [{ key, id, recruit, count }] : [];
    });
  }

  size(side: SideName): number {
    return this.entries(side).reduce((sum, { count }) => sum + count, 0);
  }

  entrants(side: SideName, rules: Rules): Entrant[] {
    return this.entries(side).flatMap(({ recruit, count }) => Array<Entrant>(count).fill(recruit(rules)));
  }

  clear(side: SideName): void {
    for (const [key, place] of this.#places) if (place.side === side) this.remove(key);
  }

  /** If there is nobody on the party's side: the main party, or else the players' living characters. */
  addUsualParty(): void {
    const party = mainParty();
    if (party && !this.size("party")) this.add(party.uuid, "party");
    if (!this.size("party")) for (const { uuid } of game.actors.filter(isPlayersCharacter)) this.add(uuid, "party");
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
