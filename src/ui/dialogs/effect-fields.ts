/** The editor's fields for each kind of effect, and when each is offered. */
import { HALVED, STANDING, suitsTrigger } from "../../rules/abilities/faults.ts";
import type { Ability, Effect } from "../../rules/model/ability.ts";
import { DAMAGE_TYPES, NATURES } from "../../rules/model/defences.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { FEET, ROUNDS } from "../../text/units.ts";
import {
  type Around,
  type Details,
  DISTANCE,
  type Field,
  HIT_DICE,
  one,
  placed,
  saveFields,
  TICK,
  WHOLE,
} from "./editor-field.ts";

const DICE: Details = { kind: "dice", initial: "1d6" };
const DAMAGE_TYPE = one("damage", ["", ...DAMAGE_TYPES]);
const DAMAGE_WORDS: Details = { kind: "many", list: "damage" };
const LASTS: Details = { kind: "time" };

const BONUSES: Record<string, Details> = Object.fromEntries(
  ["attack", "damage", "ac", "saves"].map((key) => [`grants.${key}`, WHOLE]),
);
const OTHER_GRANTS: Record<string, Details> = {
  "grants.morale": WHOLE,
  "grants.initiative": WHOLE,
  "grants.missileAttack": WHOLE,
  "grants.acAgainstLarge": { ...WHOLE, span: "two" },
  "grants.leastAc": { kind: "ac" },
  "grants.leastMissileAc": { kind: "ac", span: "two" },
  "grants.extraDamage": { kind: "dice" },
  "grants.damageTimes": WHOLE,
  "grants.infravision": { kind: "number", accepts: { whole: true, units: FEET } },
  "grants.surprises": WHOLE,
  "grants.surprisedOn": WHOLE,
  "grants.magicalBlows": TICK,
  "grants.defenceless": TICK,
  "grants.falseArm": TICK,
  "grants.falseLeg": TICK,
  "grants.immunities": { kind: "many", list: "immunities" },
  "grants.halves": DAMAGE_WORDS,
  "grants.resists": DAMAGE_WORDS,
};

function isCondition(name: string): (around: Around) => boolean {
  return ({ held }) => held["condition"] === name;
}

const isKindled = ({ parent }: Around): boolean =>
  parent["trigger"] === "use" && (parent["takes"] ?? "self") === "self" && !("range" in parent);

const canLast = (around: Around): boolean => !isCondition("dead")(around);

const OWN_FIELDS: Record<Effect["type"], readonly Field[]> = {
  damage: placed("main", { formula: DICE, damageType: DAMAGE_TYPE }),
  healing: placed("main", { formula: DICE }),
  condition: [
    ...placed("main", {
      condition: { kind: "one", list: "conditions", initial: "paralyzed" },
      lasts: { ...LASTS, suits: canLast },
      amount: { kind: "dice", name: "images", suits: isCondition("mirrored") },
    }),
    ...placed(
      "finer",
      {
        label: { span: "two" },
        "each.formula": { kind: "dice", name: "each" },
        "each.damageType": { ...DAMAGE_TYPE, needs: "each.formula" },
      },
      canLast,
    ),
    ...placed("grants", { ...BONUSES, ...OTHER_GRANTS }, canLast),
  ],
  cure: placed("main", {
    nature: { ...one("nature", ["", ...NATURES]), name: "cured", span: "two" },
    conditions: { kind: "many", list: "conditions" },
  }),
  drain: placed("main", { levels: { ...WHOLE, initial: 1 } }),
  abilityDamage: [
    ...placed("main", { score: { ...one("score", ABILITY_SCORES), initial: "str" }, formula: DICE, lasts: LASTS }),
    ...placed("finer", { fatal: TICK }),
  ],
  raise: placed("main", { nature: { ...one("nature", ["", ...NATURES]), name: "diedOf", span: "two" } }),
  dispel: [],
  light: placed("main", {
    radius: { ...DISTANCE, initial: 30 },
    lasts: { ...LASTS, suits: ({ parent }) => parent["trigger"] !== "always" },
    fuel: { suits: isKindled },
    worn: { ...TICK, suits: isKindled },
  }),
  grant: [...placed("main", BONUSES), ...placed("grants", OTHER_GRANTS)],
  regenerate: placed("main", {
    amount: { ...WHOLE, initial: 1, span: "two" },
    delay: { kind: "number", accepts: { whole: true, units: ROUNDS }, span: "two" },
    limbs: TICK,
    rises: TICK,
    stoppedBy: DAMAGE_WORDS,
  }),
  bane: placed("main", { plus: { ...WHOLE, initial: 2, span: "two" } }),
};

export const LATER_TYPES: readonly Effect["type"][] = ["damage", "abilityDamage", "condition"];

/** The fields of what follows a condition. They are offered only while something does. */
export const LATER_FIELDS: readonly Field[] = placed("later", saveFields("later.save"));

export function effectFields(type: Effect["type"]): Field[] {
  const hasSave = ({ parent }: Around): boolean => "save.save" in parent || "later.save.save" in parent;
  const outcomes = ["", ...(HALVED.includes(type) ? ["half"] : []), "full", "only"];
  return [
    ...OWN_FIELDS[type],
    ...placed("main", { onSave: { ...one("onSave", outcomes), suits: hasSave } }),
    ...placed("finer", { fromLevel: WHOLE, maxHitDice: { ...HIT_DICE, suits: () => !STANDING.includes(type) } }),
  ];
}

/** The effects that can be added under a trigger. */
export function effectTypes(trigger: Ability["trigger"], isOnWeapon: boolean): Effect["type"][] {
  return (Object.keys(OWN_FIELDS) as Effect["type"][]).filter(
    (type) => suitsTrigger(type, trigger) && (type !== "bane" || isOnWeapon),
  );
}
