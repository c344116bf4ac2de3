import type { Arena, Combatant } from "./arena.ts";
import { type Encounter, isStanding } from "./encounter.ts";
import { type Advance, Ground } from "./ground.ts";
import { Roll } from "./kit.ts";

/** What tactics know of an encounter, beside the arena. */
export class Scene {
  readonly roll: Roll;
  readonly ground: Ground;
  /** Is shown each advance, for a fight that is read blow by blow. */
  onAdvance: ((advance: Advance) => void) | undefined;
  readonly #holdsBack: boolean;

  constructor(encounter: Encounter, earlier?: Scene) {
    this.roll = new Roll(encounter, earlier?.roll);
    this.ground = new Ground(encounter.distance);
    this.#holdsBack = encounter.spending === "holdBack";
  }

  /** A party that holds back spends once one of it is out, or it has lost half its hit points, or it has no other way. */
  maySpend(arena: Arena, actor: Combatant): boolean {
    if (!this.#holdsBack || actor.side !== "party") return true;
    let [had, left] = [0, 0];
    for (const [place, { side, standing, creature }] of arena.combatants.entries()) {
      const before = this.roll.creatures[place];
      if (side !== "party" || !before || !isStanding(before)) continue;
      if (!standing) return true;
      had += before.hp;
      left += creature.hp;
    }
    const canHarm = (foe: Combatant): boolean =>
      arena.standing.party.some((friend) =>
        this.roll
          .kitOf(friend)
          .against(this.roll.kitOf(foe))
          .choices.some(({ arms, worth }) => worth > 0 && !arms.isCostly),
      );
    return left * 2 <= had || !arena.standing.foes.every(canHarm);
  }
}
