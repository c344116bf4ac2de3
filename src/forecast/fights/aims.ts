/** Where a power would do most, and how much that is. */
import type { Id } from "../../engine/values.ts";
import { swallowerOf } from "../../rules/mechanics/captives.ts";
import type { Arena, Combatant } from "./arena.ts";
import { enemiesOf, isOpenTo } from "./ground.ts";
import { isRedundant, type Power } from "./powers.ts";
import type { Scene } from "./scene.ts";
import { HORIZON } from "./worth.ts";

export interface Aim {
  readonly power: Power;
  readonly targets: readonly Id[];
  readonly worth: number;
}

type Worth = (target: Combatant, count: number) => number;

/** The best single target, or else as many as it catches of those whom it would do anything to. */
function bestAmong(power: Power, candidates: readonly Combatant[], worthOf: Worth): Aim {
  let best: Aim = { power, targets: [], worth: 0 };
  for (const target of candidates) {
    const worth = worthOf(target, 1);
    if (worth > best.worth) best = { power, targets: [target.id], worth };
  }
  if (power.catches < 2 || candidates.length < 2) return best;
  const most = Math.min(power.catches, candidates.length);
  const caught = candidates.filter((target) => worthOf(target, most) > 0).slice(0, most);
  const worth = caught.reduce((sum, target) => sum + worthOf(target, caught.length), 0);
  // An area cannot help catching more than one.
  const isBetter = caught.length > 1 && (worth >= best.worth || power.catches < Infinity);
  return isBetter ? { power, targets: caught.map(({ id }) => id), worth } : best;
}

export class Aims {
  /** Who has tried each power on whom, in this fight. */
  readonly #tried = new Map<Power, Set<string>>();

  constructor(private readonly scene: Scene) {}

  begin(): void {
    if (this.#tried.size) this.#tried.clear();
  }

  /** Its foes in a ring that starts at random, so that no place in the list is safer than another. */
  foesOf(arena: Arena, actor: Combatant): Combatant[] {
    const foes = enemiesOf(arena, actor).filter((foe) => isOpenTo(actor, foe));
    const first = arena.dice.pick(foes);
    const start = first ? foes.indexOf(first) : 0;
    return [...foes.slice(start), ...foes.slice(0, start)];
  }

  /** On its foes, or in a fight's first rounds on its friends. Its worth is 0 if it would do nothing. */
  aim(arena: Arena, actor: Combatant, power: Power, foes: readonly Combatant[], mayAid: boolean): Aim {
    const { roll, ground } = this.scene;
    const kit = roll.kitOf(actor);
    const isFresh = ({ id, creature }: Combatant): boolean =>
      !(power.source && isRedundant(power.source.ability, creature)) && !this.hasTried(actor, power, id);
    const reached = power.mayHarm ? foes.filter((foe) => ground.between(actor, foe) <= power.feet && isFresh(foe)) : [];
    const harm = bestAmong(power, reached, (foe, count) => kit.harm(power, roll.kitOf(foe), count, actor.creature.hp));
    const [foe] = foes;
    if (harm.worth || !power.mayAid || !mayAid || !foe) return harm;
    const isAlone = power.isForSelf || swallowerOf(actor.creature) !== undefined;
    const friends = isAlone ? [actor] : arena.standing[actor.side].filter((friend) => isOpenTo(actor, friend));
    return bestAmong(power, friends.filter(isFresh), (friend) => kit.aid(power, roll.kitOf(friend), roll.kitOf(foe)));
  }

  /** Aid is worth its turn only while most of the fight is still to come. */
  isEarly({ clock }: Arena): boolean {
    return clock.round <= HORIZON;
  }

  hasTried({ id }: Combatant, power: Power, target: Id): boolean {
    return this.#tried.get(power)?.has(`${id} ${target}`) === true;
  }

  noteUse({ id }: Combatant, { power, targets }: Omit<Aim, "worth">): void {
    if (!power.onceEach) return;
    const tried = this.#tried.get(power) ?? new Set();
    for (const target of targets) tried.add(`${id} ${target}`);
    this.#tried.set(power, tried);
  }
}
