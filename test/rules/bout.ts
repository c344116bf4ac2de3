import * as v from "valibot";
import type { Change } from "../../src/engine/changes.ts";
import type { Clock } from "../../src/engine/clock.ts";
import type { Answer } from "../../src/engine/dice.ts";
import { situationAfter } from "../../src/engine/outcome.ts";
import { OPEN_FIELD, type Situation } from "../../src/engine/situation.ts";
import { type FlatEffect, usedAbility, weaponAbility } from "../../src/rules/abilities/flat-effect.ts";
import { changesOf, resolve, undo } from "../../src/rules/game/resolve.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { PLAIN_WEAPON } from "../../src/rules/mechanics/hands.ts";
import { type Ability, AbilitySchema } from "../../src/rules/model/ability.ts";
import type { ConditionName } from "../../src/rules/model/condition.ts";
import { COMMONER, type Creature } from "../../src/rules/model/creature.ts";
import type { PresetName } from "../../src/rules/model/declarations.ts";
import type { Rules } from "../../src/rules/model/declared.ts";
import { damageDealt, type GameEvent } from "../../src/rules/model/events.ts";
import type { Intent } from "../../src/rules/model/intent.ts";
import type { Gear, Power, Weapon } from "../../src/rules/model/item.ts";
import { type Profile, USUAL_PROFILE } from "../../src/rules/model/profile.ts";
import { WrittenDice } from "../../src/scenario/written-dice.ts";

export const rulesOf = (preset: PresetName, more: Partial<Rules> = {}): Rules => ({
  ...DEFAULT_RULES,
  ...PRESETS[preset],
  ...more,
});

export const at = (x: number, y = 0, elevation = 0) => ({ x, y, elevation });
export const marked = (...names: ConditionName[]) => names.map((name, index) => ({ id: `marked-${index}`, name }));
export const weapon = ({ effect, ...more }: Partial<Weapon> & { effect?: FlatEffect | null } = {}): Weapon => ({
  ...PLAIN_WEAPON,
  abilities: effect ? [weaponAbility(effect)] : [],
  ...more,
});

/** A creature with some fields changed, whether they are of its profile or of its state. */
export function varied(more: Partial<Creature & Profile>, from = COMMONER): Creature {
  const part = (ofProfile: boolean) =>
    Object.fromEntries(Object.entries(more).filter(([key]) => key in USUAL_PROFILE === ofProfile));
  return { ...from, profile: { ...from.profile, ...part(true) }, ...part(false) };
}

/** A wall down the column at `x`. */
export const wall = (x: number, more = {}) => ({ x1: x, y1: -9, x2: x, y2: 9, move: true, sight: true, ...more });

export function gear(more: Partial<Gear> = {}): Gear {
  const { traits, plus, hardness, hp, wear, size, quantity } = PLAIN_WEAPON;
  const carried = { traits, plus, hardness, hp, wear, size, quantity };
  return { ...carried, type: "gear", id: "gear", state: "worn", grip: "offHand", ac: 0, abilities: [], ...more };
}

export function effect(more: Partial<FlatEffect> = {}): FlatEffect {
  return {
    ...{ damage: "", damageType: "", healing: "", condition: null, rounds: "", label: "", ends: [] },
    ...{ save: null, saveModifier: 0, dc: 10, onSave: "none", affects: "anyone", maxHitDice: null },
    modifiers: { attack: 0, damage: 0, ac: 0, saves: 0 },
    ...more,
  };
}

export function power(type: Power["type"], does: Partial<FlatEffect>, takes: "self" | "one" | "many" = "many"): Power {
  return { type, id: type, quantity: 1, prepared: 1, abilities: [usedAbility(effect(does), takes)] };
}

export const able = (written: object): Ability => v.parse(AbilitySchema, written);

export function innate(...abilities: Ability[]): Power {
  return { type: "power", id: "power", quantity: 1, prepared: 0, abilities };
}

/** A fight played straight through `resolve`, for what a scenario's short form cannot say. */
export class Bout {
  situation: Situation;
  #actions = 0;

  constructor(
    readonly rules: Rules,
    creatures: Record<string, Partial<Creature & Profile>> = {},
    setting: Partial<Pick<Situation, "field" | "clock" | "time">> = {},
  ) {
    const all = Object.entries({ a: {}, b: {}, ...creatures }).map(
      ([id, more], index) => [id, varied({ id, side: id, at: at(index), items: [weapon()], ...more })] as const,
    );
    const clock = { combat: "combat", round: 1, combatants: all.map(([id]) => id), begun: [] };
    this.situation = { actionId: "", creatures: new Map(all), field: OPEN_FIELD, clock, ...setting };
  }

  get(id: string) {
    const creature = this.situation.creatures.get(id);
    if (!creature) throw new Error(`There is no ${id}.`);
    return creature;
  }

  conditions(id: string) {
    return this.get(id)
      .conditions.map(({ name }) => name)
      .sort();
  }

  setClock(change: Partial<Clock> | null) {
    const { clock } = this.situation;
    this.situation = { ...this.situation, clock: change && clock && { ...clock, ...change } };
  }

  /** A refusal's `result` is its reason. */
  do(intent: Intent, dice: Record<string, number[]> = {}, answers: Answer[] = []) {
    const before = { ...this.situation, actionId: `action${++this.#actions}` };
    const resolution = resolve(this.rules, before, intent, new WrittenDice({ do: "intent", intent, dice, answers }));
    if (resolution.status === "waiting") throw new Error("Written dice never wait.");
    const outcome = resolution.status === "resolved" ? resolution : null;
    if (outcome) this.situation = situationAfter(before, outcome);
    const events = outcome?.events ?? [];
    return {
      result: resolution.status === "blocked" ? resolution.block.reason : resolution.result,
      damage: damageDealt(events, "b"),
      changes: outcome ? changesOf(before, outcome) : [],
      told: (type: GameEvent["type"]) => events.filter((event) => event.type === type),
    };
  }

  /** `a` attacks `b` with its weapon, unless `more` says otherwise. */
  attack(dice: Record<string, number[]> = {}, more = {}) {
    return this.do({ do: "attack", by: "a", target: "b", weapon: "weapon", ...more }, dice);
  }

  round(dice: Record<string, number[]> = {}, answers: Answer[] = []) {
    const played = this.do({ do: "round", who: [...this.situation.creatures.keys()] }, dice, answers);
    this.setClock({ round: (this.situation.clock?.round ?? 0) + 1, begun: [] });
    return played;
  }

  undo({ changes }: { changes: Change[] }) {
    const { outcome, kept } = undo(this.rules, { ...this.situation, actionId: `undo${++this.#actions}` }, changes);
    this.situation = situationAfter(this.situation, outcome);
    return kept;
  }
}
