/** A turn spent on weapons: shooting, closing, drawing and striking. */
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { type Blow, blowsOf } from "../../rules/actions/blows.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { rangeModifier } from "../../rules/mechanics/attack-bonus.ts";
import { can, conditionWith, speedOf } from "../../rules/mechanics/condition-effects.ts";
import { ADJACENT, naturalReach } from "../../rules/mechanics/distance.ts";
import { freeHands, isUsedUp, isWeapon, wieldBlock } from "../../rules/mechanics/hands.ts";
import { afterMove, type Allowance, allowanceOf, blowsWithin } from "../../rules/mechanics/turn-limit.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isCarried, isRanged, type Weapon } from "../../rules/model/item.ts";
import type { Arena, Combatant } from "./arena.ts";
import { type Arms, FISTS, gainsByCharge } from "./arms.ts";
import { foeOf } from "./foes.ts";
import { type Choice, likingFor, type Match } from "./kit.ts";
import { isRedundant } from "./powers.ts";
import type { Scene } from "./scene.ts";

/** Picking a weapon up is slower than drawing a spare. */
const DROPPED = 0.4;

/** Those weapons as they are now. */
function weaponsNow({ items }: Creature, { weapons }: Arms): Weapon[] {
  const now: Weapon[] = [];
  for (const item of items) if (isWeapon(item)) for (const { id } of weapons) if (id === item.id) now.push(item);
  return now;
}

function isToBeHad(weapon: Weapon): boolean {
  return (weapon.state === "stowed" || weapon.state === "dropped") && !isUsedUp(weapon);
}

function isMissile({ items }: Creature, id: Id | null): boolean {
  return items.some((item) => item.id === id && isWeapon(item) && isRanged(item));
}

export class WeaponTurn {
  /** Of the turn under way. */
  #left: Allowance = "full";
  /** A friend that the confused turns on. */
  #victim: Combatant | undefined;

  constructor(private readonly scene: Scene) {}

  /** What its weapons would do this turn, to weigh a power against. */
  worth(arena: Arena, actor: Combatant, foe: Combatant): number {
    const { roll, ground } = this.scene;
    const gap = ground.between(actor, foe);
    const closes = gap <= naturalReach(actor.creature) + speedOf(RULEBOOK, actor.creature);
    const serves = ({ arms }: Choice): boolean =>
      !arms.isCostly &&
      (arms.isRanged ? gap > naturalReach(actor.creature) && this.#carries(arena, arms, gap) : closes);
    return roll.kitOf(actor).against(roll.kitOf(foe)).choices.find(serves)?.worth ?? 0;
  }

  play(arena: Arena, actor: Combatant, foe: Combatant): void {
    const { roll, ground } = this.scene;
    const { creature } = actor;
    const kit = roll.kitOf(actor);
    const match = kit.against(roll.kitOf(foe));
    const isFar = ground.isOpen && ground.between(actor, foe) > naturalReach(actor.creature);
    this.#victim = foe.side === actor.side ? foe : undefined;
    const isAsItBegan = creature.items === kit.creature.items && !creature.conditions.length;
    if (isAsItBegan && !isFar && match.usual && this.#strike(arena, actor, match.usual.blows)) return;

    // It stays down if standing would leave it no blow.
    this.#left = allowanceOf(RULEBOOK, creature);
    const stands = has(creature, "prone") && (isFar || afterMove(this.#left) !== "nothing");
    if (stands && arena.play({ do: "stand", by: actor.id })) this.#left = afterMove(this.#left);
    if (isFar) this.#fromAfar(arena, actor, foe, match);
    else this.#closeUp(arena, actor, match);
  }

  #carries({ rules }: Arena, { weapons }: Arms, feet: number): boolean {
    return weapons.some((weapon) => rangeModifier(rules, weapon, feet) !== null);
  }

  #fromAfar(arena: Arena, actor: Combatant, foe: Combatant, match: Match): void {
    const { ground, onAdvance } = this.scene;
    const gap = ground.between(actor, foe);
    for (const { arms } of match.choices)
      if (arms.isRanged && this.#carries(arena, arms, gap) && this.#use(arena, actor, arms, true)) return;
    const { id, creature } = actor;
    if (this.#left === "nothing") return;
    if (!can(RULEBOOK, creature, "move")) {
      if (conditionWith(RULEBOOK, creature, "escapable")) arena.play({ do: "breakFree", by: id });
      return;
    }
    const feet = Math.min(speedOf(RULEBOOK, creature), gap - ADJACENT);
    if (!feet) return;
    ground.advance(actor, feet);
    onAdvance?.({ do: "advance", by: id, target: foe.id, feet, gap: gap - feet });
    this.#left = afterMove(this.#left);
    if (gap - feet > naturalReach(actor.creature) || this.#left === "nothing") return;
    const lance = match.choices
      .flatMap(({ arms }) => (arms.isRanged ? [] : weaponsNow(creature, arms)))
      .find((weapon) => gainsByCharge(weapon) && !wieldBlock(creature, weapon));
    if (!lance || !arena.play({ do: "attack", by: id, target: foe.id, weapon: lance.id, charge: true }))
      this.#closeUp(arena, actor, match);
  }

  /** Tries each way to attack, the likeliest first, until the rules allow one. */
  #closeUp(arena: Arena, actor: Combatant, { choices }: Match): void {
    for (const { arms } of choices.length > 1 ? this.#inOrder(actor.creature, choices) : choices)
      if (this.#use(arena, actor, arms, false)) return;
    if (this.#left !== "nothing") this.#strike(arena, actor, FISTS.blows);
  }

  #inOrder(creature: Creature, choices: readonly Choice[]): Choice[] {
    const liking = (choice: Choice): number => {
      const states = weaponsNow(creature, choice.arms).map(({ state }) => state);
      const isInHand = states.includes("held");
      return likingFor(choice, isInHand, creature) * (isInHand || states.includes("stowed") ? 1 : DROPPED);
    };
    return choices.toSorted((a, b) => liking(b) - liking(a));
  }

  /** Takes them up if need be, and strikes. Says whether that has ended its turn. */
  #use(arena: Arena, actor: Combatant, arms: Arms, isFar: boolean): boolean {
    if (this.#left === "nothing") return true;
    if (arms === FISTS) return this.#strike(arena, actor, arms.blows);
    if (arms.isCostly && !this.scene.maySpend(arena, actor)) return false;
    if (arms.inflicts.length && this.#hasNothingToAdd(actor, arms)) return false;
    const { creature } = actor;
    const weapons = weaponsNow(creature, arms);
    const ready = weapons.filter((weapon) => !wieldBlock(creature, weapon));
    if (ready.length) {
      const isUsual = ready.length === arms.weapons.length && !has(creature, "hasted");
      const blows = isUsual ? arms.blows : blowsOf(arena.rules, creature, ready);
      return this.#strike(arena, actor, blowsWithin(this.#left, blows));
    }
    const spare = weapons.find(isToBeHad);
    if (!spare || (arms.needsRoom && !this.#couldStrike(arena, actor, spare, isFar))) return false;
    return this.#takeUp(arena, actor, spare) && this.#use(arena, actor, arms, isFar);
  }

  /** Its foe is already under all that these bring, and it has another way to attack. */
  #hasNothingToAdd(actor: Combatant, { inflicts }: Arms): boolean {
    const { foe } = actor;
    const { roll } = this.scene;
    if (!foe || roll.kitOf(actor).against(roll.kitOf(foe)).choices.length < 2) return false;
    return inflicts.every((ability) => isRedundant(ability, foe.creature));
  }

  /** Nobody spends a move on a bow that has no arrows, or that a foe at its throat would not let it draw. */
  #couldStrike({ rules }: Arena, { creature }: Combatant, weapon: Weapon, isFar: boolean): boolean {
    if (!isFar && creature.engagedBy.length && rules.engagedMissiles === "forbidden") return false;
    if (!rules.ammunition || weapon.kind !== "missile" || !weapon.ammunition) return true;
    return creature.items.some(({ id, quantity }) => id === weapon.ammunition && quantity !== 0);
  }

  /** A shield that it put away for a bow comes back in the same move. */
  #takeUp(arena: Arena, actor: Combatant, weapon: Weapon): boolean {
    const by = actor.id;
    const outcome = arena.play({
      do: "handle",
      by,
      item: weapon.id,
      how: weapon.state === "stowed" ? "draw" : "pickUp",
    });
    if (!outcome) return false;
    this.#left = outcome.events.some(({ type }) => type === "pickedUpSlowly") ? "nothing" : afterMove(this.#left);
    const { items } = this.scene.roll.kitOf(actor).creature;
    const shield = items.find((item) => isCarried(item) && item.type === "shield" && item.state === "held");
    if (shield && freeHands(actor.creature).length) arena.play({ do: "handle", by, item: shield.id, how: "draw" });
    return true;
  }

  /** Says whether the rules let it strike at all. A blow that is left over goes to the next foe, if that is in reach. */
  #strike(arena: Arena, actor: Combatant, blows: readonly Blow[]): boolean {
    const { scene } = this;
    let struck = false;
    for (const { weapon, iteration = 0 } of blows) {
      const foe = actor.standing ? (this.#victim ?? foeOf(scene, arena, actor)) : undefined;
      if (!foe) return true;
      const blow = { do: "attack", by: actor.id, target: foe.id, weapon, iteration } as const;
      const range = scene.ground.between(actor, foe);
      const isShot = range > ADJACENT && isMissile(actor.creature, weapon);
      if (!isShot && range > naturalReach(actor.creature)) break;
      if (arena.play(isShot ? { ...blow, range } : blow)) struck = true;
    }
    return struck;
  }
}
