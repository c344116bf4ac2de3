import type { Answer, Question } from "../../engine/dice.ts";
import { has } from "../../engine/conditions.ts";
import type { Id } from "../../engine/values.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { can } from "../../rules/mechanics/condition-effects.ts";
import { weaponAmong } from "../../rules/mechanics/hands.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { type Aim, Aims } from "./aims.ts";
import type { Arena, Combatant } from "./arena.ts";
import { careOf, needsMoreThanFirstAid } from "./care.ts";
import { foeOf } from "./foes.ts";
import { isOpenTo } from "./ground.ts";
import type { Kit } from "./kit.ts";
import { intentOf, isLeft } from "./powers.ts";
import type { Scene } from "./scene.ts";
import { WeaponTurn } from "./weapon-turn.ts";

/** What every creature does with its turn. `stated.ts` lists the sentences that say so: change both together. */
export class Tactics {
  readonly #weapons: WeaponTurn;
  readonly #aims: Aims;
  /** The latest spell that each has begun. One that is for a patient is not aimed again. */
  readonly #begun = new Map<Id, { readonly aim: Aim; readonly isCare: boolean }>();
  /** What confusion has decided for the turn that is starting. */
  #raving: GameEvent | undefined;

  constructor(private readonly scene: Scene) {
    this.#weapons = new WeaponTurn(scene);
    this.#aims = new Aims(scene);
  }

  begin(): void {
    this.scene.ground.begin();
    this.#aims.begin();
    this.#raving = undefined;
  }

  noteTurnStart(events: readonly GameEvent[]): void {
    this.#raving = events.find(({ type }) => type === "attacksFriends" || type === "attacksFoes");
  }

  act(arena: Arena, actor: Combatant): void {
    const { scene } = this;
    const raving = this.#raving?.on === actor.id ? this.#raving.type : undefined;
    this.#raving = undefined;
    if (!actor.standing || !can(RULEBOOK, actor.creature, "act")) return;
    const kit = scene.roll.kitOf(actor);
    const mayThink = kit.powers.length > 0 && !raving;
    if (mayThink && this.#tend(arena, actor, kit, false)) return;
    if (!can(RULEBOOK, actor.creature, "attack")) return;
    const foe = raving === "attacksFriends" ? this.#friendOf(arena, actor) : foeOf(scene, arena, actor);
    if (!foe || (mayThink && this.#usePower(arena, actor, kit, foe))) return;
    if (!raving && !kit.against(scene.roll.kitOf(foe)).canHarm && this.#giveFirstAid(arena, actor)) return;
    this.#weapons.play(arena, actor, foe);
  }

  /** Once the fight is over, only lives are saved. Says whether it found anything to do. */
  saveLife(arena: Arena, actor: Combatant): boolean {
    if (!actor.standing) return false;
    const kit = this.scene.roll.kitOf(actor);
    const isBeyondFirstAid = arena.combatants.some(
      ({ side, creature }) => side === actor.side && needsMoreThanFirstAid(creature),
    );
    return (isBeyondFirstAid && this.#tend(arena, actor, kit, true)) || this.#giveFirstAid(arena, actor);
  }

  /** A spell that has taken time is aimed as it resolves, and is dropped if it would now do nothing. */
  aimSpell(arena: Arena, { by }: Question): Answer {
    const [actor, begun] = [arena.combatant(by), this.#begun.get(by)];
    if (!actor?.standing || !begun) return false;
    const { power, targets } = begun.aim;
    if (begun.isCare)
      return targets.every((id) => !has(arena.combatant(id)?.creature ?? actor.creature, "dead")) && targets;
    const aim = this.#aims.aim(arena, actor, power, this.#aims.foesOf(arena, actor), true);
    return aim.worth > 0 && aim.targets;
  }

  #friendOf(arena: Arena, actor: Combatant): Combatant | undefined {
    return arena.dice.pick(arena.standing[actor.side].filter((other) => other !== actor && isOpenTo(actor, other)));
  }

  #giveFirstAid(arena: Arena, { id, side }: Combatant): boolean {
    const patient = arena.combatants.find((other) => other.side === side && has(other.creature, "dying"));
    return patient !== undefined && arena.play({ do: "firstAid", by: id, target: patient.id }) !== null;
  }

  #tend(arena: Arena, actor: Combatant, { remedies }: Kit, onlyPeril: boolean): boolean {
    if (!remedies.length) return false;
    const care = careOf(arena, actor, remedies, { maySpend: this.scene.maySpend(arena, actor), onlyPeril });
    for (const aim of care) {
      const isFresh = aim.targets.every((patient) => !this.#aims.hasTried(actor, aim.power, patient));
      if (isFresh && this.#use(arena, actor, aim, true)) return true;
    }
    return false;
  }

  /** The best that the rules allow, of those that would do more than its weapons. */
  #usePower(arena: Arena, actor: Combatant, { powers }: Kit, foe: Combatant): boolean {
    const left = powers.filter((power) => (power.mayHarm || power.mayAid) && isLeft(power, actor.creature));
    if (!left.length) return false;
    const maySpend = this.scene.maySpend(arena, actor);
    const foes = this.#aims.foesOf(arena, actor);
    const blows = this.#weapons.worth(arena, actor, foe);
    return left
      .filter(({ isCostly }) => maySpend || !isCostly)
      .map((power) => this.#aims.aim(arena, actor, power, foes, this.#aims.isEarly(arena)))
      .filter(({ worth }) => worth > blows)
      .sort((a, b) => b.worth - a.worth || Number(a.power.isCostly) - Number(b.power.isCostly))
      .some((aim) => this.#use(arena, actor, aim, false));
  }

  /** A staff is drawn first. Says whether the rules allowed it. */
  #use(arena: Arena, actor: Combatant, aim: Aim, isCare: boolean): boolean {
    const { power, targets } = aim;
    const staff = weaponAmong(actor.creature.items, power.source?.item.id);
    if (staff && staff.state !== "held")
      arena.play({ do: "handle", by: actor.id, item: staff.id, how: staff.state === "dropped" ? "pickUp" : "draw" });
    if (!arena.play(intentOf(power, actor.id, targets))) return false;
    this.#aims.noteUse(actor, aim);
    this.#begun.set(actor.id, { aim, isCare });
    return true;
  }
}
