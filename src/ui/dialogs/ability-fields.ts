/** The editor's fields, and when each is offered. AbilitySchema holds their limits. */
import { suitsTrigger } from "../../rules/abilities/faults.ts";
import { type Ability, AFFECTED, type Effect, MAGIC, SHAPES, TAKES, type TRIGGERS } from "../../rules/model/ability.ts";
import { DAMAGE_TYPES, NATURES } from "../../rules/model/defences.ts";
import type { SaveName } from "../../rules/model/saves.ts";
import { ABILITY_SCORES, SIZES } from "../../rules/model/stature.ts";
import type { NumberField } from "../../text/number-limits.ts";
import { FEET, named, ROUNDS } from "../../text/units.ts";

export type Trigger = (typeof TRIGGERS)[number];

/** A number stays one until it is typed over. */
export type Value = string | number | boolean | readonly string[];
export type Values = Readonly<Partial<Record<string, Value>>>;

/** What the editor knows of the item and of the world. */
export interface Setting {
  readonly isOnWeapon: boolean;
  readonly triggers: readonly Trigger[];
  readonly saves: readonly SaveName[];
  readonly usesDcs: boolean;
  /** Turns an ascending AC into the number that this world types, and back again. */
  readonly typedAc: (value: number) => number;
}

/** What a field may depend on. */
export interface Around extends Setting {
  /** The fields before it that are offered and filled in. */
  readonly held: Values;
  /** For an effect: the ability, or the condition, that it belongs to. */
  readonly parent: Values;
}

export type Place = "what" | "whom" | "save" | "when" | "limits" | "nature" | "main" | "grants" | "finer" | "later";

export type ListName =
  | "trigger"
  | "takes"
  | "shape"
  | "sides"
  | "affects"
  | "size"
  | "budget"
  | "magic"
  | "nature"
  | "save"
  | "onSave"
  | "score"
  | "damage"
  | "conditions"
  | "immunities";

export interface Field {
  readonly path: string;
  /** Of its label, if not the last part of its path. */
  readonly name?: string;
  readonly place: Place;
  /** A `group` is a tick box for a record that may be empty. */
  readonly kind: "text" | "dice" | "time" | "number" | "ac" | "tick" | "group" | "one" | "many";
  readonly accepts?: NumberField;
  readonly list?: ListName;
  /** A blank one leaves the field out. With none, a list offers all of its words. */
  readonly options?: (around: Around) => readonly string[];
  /** A field that cannot be left out has one. */
  readonly initial?: string | number;
  /** The field without which it cannot be stored. */
  readonly needs?: string;
  readonly suits?: (around: Around) => boolean;
  readonly span?: "two" | "all";
}

type Details = Partial<Field>;

const WHOLE = { kind: "number", accepts: { whole: true } } as const;
const DISTANCE = { kind: "number", accepts: { units: FEET } } as const;
const HIT_DICE = { kind: "number", accepts: { units: named("hd") } } as const;
const TICK = { kind: "tick", span: "two" } as const;

function one(list: ListName, options: readonly string[]): Details {
  return { kind: "one", list, options: () => options };
}

function placed(place: Place, fields: Record<string, Details>, suitsAll?: Field["suits"]): Field[] {
  return Object.entries(fields).map(([path, { suits, ...details }]) => ({
    path,
    place,
    kind: "text",
    ...details,
    suits: (around) => (suitsAll?.(around) ?? true) && (suits?.(around) ?? true),
  }));
}

function on(...triggers: Trigger[]): (around: Around) => boolean {
  return ({ held }) => triggers.some((trigger) => trigger === held["trigger"]);
}

const happens = on("use", "hit", "struck", "turnStart");
const mayHaveArea = on("use", "turnStart");
const isAimed = (around: Around): boolean => on("use")(around) && around.held["takes"] !== "self";
const isCrowd = ({ held }: Around): boolean => "area.shape" in held || held["takes"] === "many";

function saveFields(path: string): Record<string, Details> {
  const needs = `${path}.save`;
  return {
    [needs]: { kind: "one", list: "save", options: ({ saves }) => ["", ...saves], span: "two" },
    [`${path}.modifier`]: { ...WHOLE, needs },
    [`${path}.dc`]: { ...WHOLE, needs, suits: ({ usesDcs }) => usesDcs },
  };
}

function takesOptions(around: Around): readonly string[] {
  return ["", ...(on("use")(around) ? TAKES : on("turnStart")(around) ? ["many"] : ["self"])];
}

export const ABILITY_FIELDS: readonly Field[] = [
  ...placed("what", {
    trigger: { kind: "one", list: "trigger", options: ({ triggers }) => triggers, initial: "use", span: "two" },
    name: { span: "two" },
  }),
  ...placed("whom", {
    "area.shape": {
      kind: "one",
      list: "shape",
      options: (around) => ["", ...(on("use")(around) ? SHAPES : ["circle"])],
      suits: mayHaveArea,
    },
    "area.size": { ...DISTANCE, needs: "area.shape", initial: 20 },
    "area.width": { ...DISTANCE, needs: "area.shape", suits: ({ held }) => held["area.shape"] !== "circle" },
    takes: {
      kind: "one",
      list: "takes",
      options: takesOptions,
      span: "two",
      suits: (around) => happens(around) && !("area.shape" in around.held),
    },
    range: { ...DISTANCE, suits: isAimed },
    affects: {
      ...one("affects", ["", ...AFFECTED.filter((kind) => kind !== "anyone")]),
      span: "two",
      suits: (around) => happens(around) || around.isOnWeapon,
    },
    sides: {
      ...one("sides", ["", "friends", "foes"]),
      span: "two",
      suits: (around) => "area.shape" in around.held || (on("turnStart")(around) && isCrowd(around)),
    },
  }),
  ...placed("save", saveFields("save"), happens),
  ...placed(
    "when",
    { "when.natural": WHOLE, "when.margin": WHOLE, "when.blows": WHOLE, "when.charging": { kind: "tick" } },
    on("hit"),
  ),
  ...placed("limits", {
    "when.chance": { kind: "number", accepts: { whole: true, units: named("%") }, suits: happens },
    maxHitDice: { ...HIT_DICE, suits: (around) => happens(around) || around.isOnWeapon },
    maxSize: { ...one("size", ["", ...SIZES]), suits: (around) => happens(around) || around.isOnWeapon },
    touch: { kind: "tick", suits: (around) => isAimed(around) && !("area.shape" in around.held) },
    "budget.of": { ...one("budget", ["", "hitDice", "creatures"]), name: "budget", span: "two", suits: isCrowd },
    "budget.formula": { kind: "dice", name: "howMany", needs: "budget.of", initial: "2d8", span: "two" },
    alone: { kind: "group", span: "two", suits: isCrowd },
    "alone.saveModifier": { ...WHOLE, needs: "alone", suits: ({ held }) => "save.save" in held },
    "alone.maxHitDice": { ...HIT_DICE, name: "aloneHitDice", needs: "alone" },
  }),
  ...placed("nature", {
    nature: { ...one("nature", ["", ...NATURES]), suits: happens },
    magic: { ...one("magic", ["", ...MAGIC]), suits: happens },
    cost: { ...WHOLE, suits: on("use", "hit") },
    maxLevel: WHOLE,
  }),
];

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

const STANDING: readonly Effect["type"][] = ["grant", "regenerate", "bane"];
const HALVED: readonly Effect["type"][] = ["damage", "healing", "abilityDamage"];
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
