import type { Block } from "../model/block.ts";
import type { ConditionModifiers, ConditionName } from "../model/condition.ts";
import { type Creature, has } from "../model/creature.ts";
import type { Modifier } from "../model/events.ts";

/** `attack` covers maneuvers and spells too; `act` is anything else done on purpose. */
export type Activity = "act" | "attack" | "move";

interface Effects {
  readonly forbids?: readonly Activity[];
  readonly helpless?: true;
  readonly noDex?: true;
  /** −2 AC, counted once however many conditions give it. */
  readonly dazed?: true;
}

const NOTHING: readonly Activity[] = ["act", "attack", "move"];
const DAZED: Effects = { forbids: NOTHING, noDex: true, dazed: true };
const HELPLESS: Effects = { forbids: NOTHING, noDex: true, helpless: true };

const EFFECTS: Partial<Record<ConditionName, Effects>> = {
  dead: HELPLESS,
  stunned: DAZED,
  shock: DAZED,
  doubledOver: DAZED,
  cowering: DAZED,
  paralyzed: HELPLESS,
  dying: HELPLESS,
  stable: HELPLESS,
  asleep: HELPLESS,
  held: HELPLESS,
  surprised: { forbids: NOTHING, noDex: true },
  reeling: { forbids: ["attack"] },
  panicked: { forbids: ["attack"] },
  fled: { forbids: ["attack"] },
  surrendered: { forbids: ["attack"] },
  grappling: { forbids: ["move"] },
  pinned: { forbids: NOTHING },
  blinded: { noDex: true },
};

/** The condition that stops the deed, if one does. */
export function conditionBlock(creature: Creature, activity: Activity, excused?: ConditionName): Block | null {
  for (const { name } of creature.conditions) {
    if (name !== excused && EFFECTS[name]?.forbids?.includes(activity)) {
      return { reason: "condition", on: creature.id, condition: name };
    }
  }
  return null;
}

export function can(creature: Creature, activity: Activity): boolean {
  return !conditionBlock(creature, activity);
}

export function conditionWith(creature: Creature, effect: "helpless" | "noDex" | "dazed"): ConditionName | undefined {
  for (const { name } of creature.conditions) if (EFFECTS[name]?.[effect]) return name;
  return undefined;
}

/** True of the dead too. */
export function isHelpless(creature: Creature): boolean {
  return conditionWith(creature, "helpless") !== undefined;
}

const DEFEATED: readonly ConditionName[] = ["dead", "dying", "stable", "fled", "surrendered"];

/** Out of the fight for good, as far as morale and experience go. */
export function isDefeated(creature: Creature): boolean {
  return creature.conditions.some(({ name }) => DEFEATED.includes(name));
}

export function sideOf(creature: Pick<Creature, "side" | "conditions">): string {
  return creature.conditions.findLast(({ name }) => name === "controlled")?.side ?? creature.side;
}

export function isGrappling(creature: Creature): boolean {
  return has(creature, "grappling") || has(creature, "pinned");
}

export function isBoundTo(creature: Creature, name: ConditionName, other: Creature): boolean {
  return creature.conditions.some((condition) => condition.name === name && condition.other === other.id);
}

export function speedOf(creature: Creature): number {
  return has(creature, "legLost") || has(creature, "disabled") ? creature.speed / 2 : creature.speed;
}

/** What spells, and the GM's own conditions, add to one kind of roll. */
export function addOwnModifiers(list: Modifier[], creature: Creature, kind: keyof ConditionModifiers): void {
  for (const { name, label, modifiers } of creature.conditions) {
    if (modifiers?.[kind]) list.push({ source: name, value: modifiers[kind], ...(label ? { label } : {}) });
  }
}
