import * as v from "valibot";
import { Count, IdSchema, MomentSchema, Size, Whole } from "../../engine/values.ts";

export const CONDITION_NAMES = [
  "dead",
  "dying",
  "stable",
  "disabled",
  "mortalWound",
  "bleeding",
  "stunned",
  "shock",
  "doubledOver",
  "reeling",
  "paralyzed",
  "prone",
  "lostAttack",
  "armLost",
  "legLost",
  "clobbered",
  "engaged",
  "casting",
  "grappling",
  "pinned",
  "clinging",
  "cowering",
  "panicked",
  "heldAtBay",
  "controlled",
  "bolstered",
  "surprised",
  "asleep",
  "held",
  "blinded",
  "poisoned",
  "drained",
  "charging",
  "mounted",
  "fled",
  "surrendered",
  "custom",
] as const;
export type ConditionName = (typeof CONDITION_NAMES)[number];

export const DEATH_CAUSES = [
  "hitPoints",
  "wound",
  "bleeding",
  "dyingSave",
  "instantKill",
  "turning",
  "effect",
] as const;
export type DeathCause = (typeof DEATH_CAUSES)[number];

export const ModifiersSchema = v.object({ attack: Whole, damage: Whole, ac: Whole, saves: Whole });
export type ConditionModifiers = v.InferOutput<typeof ModifiersSchema>;

export const ConditionSchema = v.object({
  id: IdSchema,
  name: v.picklist(CONDITION_NAMES),
  turnsLeft: v.exactOptional(Count),
  /** The last round in which a turn was counted, so that none is counted twice. */
  counted: v.exactOptional(MomentSchema),
  /** It ends with this round, whoever's turns fall in it. A spell's is the round in which it was begun. */
  lapses: v.exactOptional(MomentSchema),
  untilCombatEnds: v.exactOptional(v.boolean()),
  /** The cleric who turned it, or the other creature in a grapple. */
  other: v.exactOptional(IdSchema),
  /** This creature began the grapple. */
  holder: v.exactOptional(v.boolean()),
  /** The mortal wound that keeps it going. */
  partOf: v.exactOptional(IdSchema),
  /** Healing towards a mortal wound, rounds held at bay, or bolstered Hit Dice. */
  amount: v.exactOptional(Size),
  /** The side that a controlled undead has joined. */
  side: v.exactOptional(v.string()),
  limb: v.exactOptional(v.picklist(["primary", "off"])),
  /** What killed it. On a paralysis, "wound" marks one that only regeneration ends. */
  cause: v.exactOptional(v.picklist(DEATH_CAUSES)),
  /** The spell being cast. */
  item: v.exactOptional(IdSchema),
  /** The GM's own name for it. */
  label: v.exactOptional(v.string()),
  modifiers: v.exactOptional(ModifiersSchema),
});
export type Condition = Readonly<v.InferOutput<typeof ConditionSchema>>;
