import { MOST_CREATURES, SIDE_NAMES, type SideName } from "../../forecast/fights/encounter.ts";
import { t } from "../../foundry/i18n.ts";
import { type Body, combatantOf, findBody } from "../../foundry/world/bodies.ts";
import { creatureOfActor, sideOfBody } from "../../foundry/world/creatures.ts";
import { likenessOf } from "../../foundry/world/secrets.ts";
import { sideOf } from "../../rules/base/condition-effects.ts";
import { has } from "../../rules/model/creature.ts";
import type { Id } from "../../rules/model/values.ts";

export interface Entry {
  readonly body: Body;
  readonly side: SideName;
  readonly count: number;
}

/** Who is on each side. It holds only ids, so that every forecast reads the creatures as they are then. */
export class Roster {
  readonly #places = new Map<Id, { side: SideName; count: number }>();

  /** Whatever has been deleted from the world is gone from here too. */
  entries(side: SideName): Entry[] {
    return [...this.#places].flatMap(([id, place]) => {
      const body = place.side === side ? findBody(id) : null;
      return body ? [{ body, ...place }] : [];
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
      if (side !== "neutral" && !has(creature, "dead"))
        this.#places.set(body.id, { side: side === "friendly" ? "party" : "foes", count: 1 });
    }
    return bodies.length - this.#places.size;
  }

  add(id: Id, side: SideName): void {
    const place = this.#places.get(id);
    this.#places.set(id, { side, count: place?.side === side ? place.count + 1 : (place?.count ?? 1) });
  }

  setCount(id: Id, count: number): void {
    const place = this.#places.get(id);
    if (place) place.count = count;
  }

  changeSides(id: Id): void {
    const place = this.#places.get(id);
    if (place) place.side = SIDE_NAMES.find((side) => side !== place.side) ?? place.side;
  }

  remove(id: Id): void {
    this.#places.delete(id);
  }
}
