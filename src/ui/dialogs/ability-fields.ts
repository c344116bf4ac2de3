/** The editor's fields for an ability as a whole, and when each is offered. AbilitySchema holds their limits. */
import { AFFECTED, MAGIC, SHAPES, TAKES } from "../../rules/model/ability.ts";
import { NATURES } from "../../rules/model/defences.ts";
import { SIZES } from "../../rules/model/stature.ts";
import { named } from "../../text/units.ts";
import {
  type Around,
  DISTANCE,
  type Field,
  HIT_DICE,
  one,
  placed,
  saveFields,
  type Trigger,
  WHOLE,
} from "./editor-field.ts";

function on(...triggers: Trigger[]): (around: Around) => boolean {
  return ({ held }) => triggers.some((trigger) => trigger === held["trigger"]);
}

const happens = on("use", "hit", "struck", "turnStart");
const mayHaveArea = on("use", "turnStart");
const isAimed = (around: Around): boolean => on("use")(around) && around.held["takes"] !== "self";
const isCrowd = ({ held }: Around): boolean => "area.shape" in held || held["takes"] === "many";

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
