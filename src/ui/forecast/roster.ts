import type { Id } from "../../engine/values.ts";
import { MOST_CREATURES, type SideName } from "../../forecast/fights/encounter.ts";
import { t } from "../../foundry/i18n.ts";
import { type Body, combatantOf, findBody } from "../../foundry/world/bodies.ts";
import { creatureOfActor, sideOfBody } from "../../foundry/world/creatures.ts";
import { likenessOf } from "../../foundry/world/secrets.ts";
import { sideOf } from "../../rules/base/condition-effects.ts";
import { has } from "../../rules/model/creature.ts";

export interface Entry {
  /** Names the row. One creature can have a row on each side. */
  readonly key: string;
  readonly body: Body;
  readonly side: SideName;
  readonly count: number;
}

/** Who is on each side. It holds only ids, so that every forecast reads the creatures as they are then. */
export class Roster {
  readonly #places = new Map<string, { id: Id; side: SideName; count: number }>();

  /** Whatever has been deleted from the world is gone from here too. */
  entries(side: SideName): Entry[] {
    return [...this.#places].flatMap(([key, place]) => {
      const body = place.side === side ? findBody(place.id) : null;
      return body ? [{ key, body, side, count: place.count }] : [];
    });
  }

  size(side: SideName): number {
    return this.entries(side).reduce((sum, { count }) => sum + count, 0);
  }

  /** A name for every creature of a side, numbered where several share one. */
  names(side: SideName): string[] {
    const names = this.entries(side).flatMap(({ body, count }) =>
      Array<string>(Math.min(count, MOST_CREATURES)).fill(likenessOf(body).name),
    );
    return names.map((name, index) =>
      names.indexOf(name) === names.lastIndexOf(name)
        ? name
        : t("Forecast.numbered", { name, number: names.slice(0, index + 1).filter((other) => other === name).length }),
    );
  }

  /** Sorts them by their sides, in place of whoever was there. The dead and the neutral are left out, and counted. */
  fill(bodies: readonly Body[], combat: Combat.Implementation | null): number {
    this.#places.clear();
    for (const body of bodies) {
      const creature = { ...creatureOfActor(body.actor), side: sideOfBody(body, combatantOf(body, combat)) };
      const side = sideOf(creature);
      if (side !== "neutral" && !has(creature, "dead")) this.add(body.id, side === "friendly" ? "party" : "foes");
    }
    return bodies.length - this.#places.size;
  }

  add(id: Id, side: SideName, count = 1): void {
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
