/** What each kind of creature can do, and what that is worth against each other kind. */
import { dequal } from "dequal";
import type { Id } from "../../engine/values.ts";
import { copyOf, type Creature } from "../../rules/model/creature.ts";
import type { Rules } from "../../rules/model/declared.ts";
import type { Combatant } from "./arena.ts";
import { type Arms, armsOf, FISTS } from "./arms.ts";
import { type Encounter, kindsIn, type Member, muster, SIDE_NAMES } from "./encounter.ts";
import { type Power, powersOf } from "./powers.ts";
import { aidWorth, armsWorth, type Fighter, harmWorth } from "./worth.ts";

/** A weapon must be this many times as good to be drawn in place of the one in hand. */
const WORTH_DRAWING = 1.5;

/** A crowd that shares a power is tried as no more than this many. */
const MOST_TRIED = 12;

export interface Choice {
  readonly arms: Arms;
  readonly worth: number;
}

/** What a creature's weapons can do to one kind of foe. */
export interface Match {
  /** The best first. One that can do no harm is here only if none can. */
  readonly choices: readonly Choice[];
  readonly canHarm: boolean;
  /** What it fights with at close quarters while it is as it began, if that needs no drawing. */
  readonly usual: Arms | null;
}

/** How much it wants to fight with these at close quarters. */
export function likingFor({ arms, worth }: Choice, isInHand: boolean, { profile }: Creature): number {
  // Any are better than none, even where all are harmless.
  const liking = worth + 1e-6;
  if (arms.needsRoom && !(isInHand && (profile.rank === "pc" || !arms.isRanged))) return liking * 1e-3;
  return isInHand || arms.beginsInHand ? liking * WORTH_DRAWING : liking;
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) known.set(key, (value = find()));
  return value;
}

/**
 * Each worth is found once, when it is first wanted, and from the creatures as they take the field. So no fight
 * depends on which others were played before it.
 */
export class Kit implements Fighter {
  readonly arms: readonly Arms[];
  readonly powers: readonly Power[];
  readonly remedies: readonly Power[];
  /** What one of them put out of the fight counts for. */
  readonly weight: number;
  readonly #matches: (Match | undefined)[] = [];
  readonly #worths = new Map<Power, Map<number, number>>();

  constructor(
    private readonly rules: Rules,
    /** Under no condition, and with the hit points of the fittest of its kind. */
    readonly creature: Creature,
    /** The first of its kind. */
    readonly member: Member,
    /** Its place among the encounter's kits. */
    readonly number: number,
  ) {
    this.arms = armsOf(rules, creature);
    this.powers = powersOf(rules, creature);
    this.remedies = this.powers.filter(({ mayMend }) => mayMend);
    this.weight = Math.max(0.5, creature.profile.hitDice);
  }

  against(foe: Kit): Match {
    return (this.#matches[foe.number] ??= this.#match(foe));
  }

  /** To each of `count` foes of that kind, when its user has those hit points. */
  harm(power: Power, foe: Kit, count: number, hp = this.creature.hp): number {
    if (!power.mayHarm) return 0;
    const tried = power.isShared ? Math.min(count, MOST_TRIED) : 1;
    const asNow = power.wanes ? Math.max(1, hp) : 0;
    const each = this.#worth(power, (asNow * 256 + foe.number) * 256 + tried, () => {
      const { arms, powers, creature } = this;
      const by = asNow ? { arms, powers, creature: copyOf({ ...creature, hp: asNow }) } : this;
      return harmWorth(this.rules, by, power, foe, tried) * foe.weight;
    });
    return power.isShared ? (each * tried) / count : each;
  }

  aid(power: Power, friend: Kit, foe: Kit): number {
    if (!power.mayAid || (power.isForSelf && friend !== this)) return 0;
    return this.#worth(
      power,
      -1 - (foe.number * 256 + friend.number),
      () => aidWorth(this.rules, this, power, power.isForSelf ? null : friend, foe) * foe.weight,
    );
  }

  #worth(power: Power, key: number, find: () => number): number {
    return remembered(
      remembered(this.#worths, power, () => new Map<number, number>()),
      key,
      find,
    );
  }

  #match(foe: Kit): Match {
    const { rules, creature } = this;
    const tried = (arms: Arms): Choice => ({
      arms,
      worth: armsWorth(rules, this, arms, foe) * foe.weight,
    });
    const all = this.arms.map(tried).sort((a, b) => b.worth - a.worth);
    const useful = all.filter(({ worth }) => worth > 0);
    const hasHands = this.arms.every(({ weapons }) => weapons.every(({ kind }) => kind !== "natural"));
    if (!useful.length && hasHands) useful.push(...[tried(FISTS)].filter(({ worth }) => worth > 0));
    const choices = useful.length ? useful : all;
    const liking = (choice: Choice): number => likingFor(choice, choice.arms.beginsInHand, creature);
    const first = choices.toSorted((a, b) => liking(b) - liking(a))[0]?.arms;
    return {
      choices,
      canHarm: useful.length > 0,
      usual: first?.beginsInHand && !first.isCostly && !first.inflicts.length ? first : null,
    };
  }
}

/** The creatures of an encounter as they take the field, each with the kit of its kind. */
export class Roll {
  readonly creatures: Creature[] = [];
  readonly kits: Kit[] = [];
  readonly #byId = new Map<Id, Kit>();
  readonly #byPlace: readonly (Kit | undefined)[];

  readonly #rules: Rules;

  /** If `earlier` has the same kinds, in whatever numbers, its kits are kept with all that they have learnt. */
  constructor(encounter: Encounter, earlier?: Roll) {
    this.#rules = encounter.rules;
    for (const side of SIDE_NAMES) {
      const [creatures, kinds] = [muster(encounter, side), kindsIn(encounter[side])];
      this.creatures.push(...creatures);
      for (const [index, first] of creatures.entries()) {
        if (kinds[index] !== index) continue;
        const kind = creatures.filter((_, place) => kinds[place] === index);
        const hale = copyOf({ ...first, hp: Math.max(1, ...kind.map(({ hp }) => hp)), conditions: [] });
        const kit = new Kit(encounter.rules, hale, { side, index }, this.kits.length);
        this.kits.push(kit);
        for (const { id } of kind) this.#byId.set(id, kit);
      }
    }
    if (earlier && dequal(this.#kinds(), earlier.#kinds())) this.#adopt(earlier.kits);
    this.#byPlace = this.creatures.map(({ id }) => this.#byId.get(id));
  }

  /** All that its kits' worths follow from. */
  #kinds(): unknown[] {
    return [this.#rules, ...this.kits.map(({ creature }) => creature)];
  }

  #adopt(kits: readonly Kit[]): void {
    this.kits.splice(0, kits.length, ...kits);
    for (const [place, creature] of this.creatures.entries()) {
      const kit = kits[this.#byId.get(creature.id)?.number ?? -1];
      if (!kit) continue;
      this.#byId.set(creature.id, kit);
      this.creatures[place] = copyOf({ ...creature, items: kit.creature.items });
    }
  }

  kitOf({ id, place }: Combatant): Kit {
    const kit = this.#byPlace[place];
    if (!kit) throw new Error(`${id} is not in this encounter.`);
    return kit;
  }

  /** The first of its kind; null for whatever is no creature of the encounter. */
  kindOf(id: Id | undefined): Member | null {
    return this.#byId.get(id ?? "")?.member ?? null;
  }
}
