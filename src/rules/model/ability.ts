import type { ConditionModifiers, ConditionName } from "./condition.ts";
import type { SaveName } from "./saves.ts";

export const AFFECTED = ["anyone", "living", "humanoid", "undead"] as const;
export const TARGET_CHOICES = ["self", "one", "many"] as const;

/** One thing that an ability does to each of its targets. A target that saves is spared it, or half of some damage. */
export type Effect =
  /** `damageType`, such as "fire", is matched against a creature's immunities. */
  | { readonly type: "damage"; readonly formula: string; readonly damageType: string; readonly onSave: "none" | "half" }
  | { readonly type: "healing"; readonly formula: string }
  | { readonly type: "cure"; readonly conditions: readonly ConditionName[] }
  | {
      readonly type: "condition";
      readonly condition: ConditionName;
      /** For its duration: in rounds, unless a unit of time follows. Blank for none. */
      readonly formula: string;
      readonly label: string;
      readonly modifiers: ConditionModifiers;
    };

export interface Targeting {
  /** Of those named, or struck. */
  readonly takes: (typeof TARGET_CHOICES)[number];
  readonly affects: (typeof AFFECTED)[number];
  readonly maxHitDice: number | null;
}

/** What a spell, a potion, a venomous bite or a monster's own nature does. */
export interface Ability {
  readonly trigger: "use" | "hit" | "turnStart";
  /** `uses` are its item's castings or doses. */
  readonly cost: { readonly uses: number };
  readonly targeting: Targeting;
  /** Each target makes its own. The DC counts only in a base game that has them. */
  readonly save: { readonly save: SaveName; readonly modifier: number; readonly dc: number } | null;
  /** In the order in which they befall a target. */
  readonly effects: readonly Effect[];
}

export type EffectOf<Type extends Effect["type"]> = Extract<Effect, { type: Type }>;

export function effectsOf<Type extends Effect["type"]>({ effects }: Ability, type: Type): EffectOf<Type>[] {
  return effects.filter((effect): effect is EffectOf<Type> => effect.type === type);
}

export function formulasOf({ effects }: Ability): string[] {
  return effects.flatMap((effect) => ("formula" in effect ? effect.formula : []));
}
