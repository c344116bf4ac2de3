/** Gathers what the base game and the packets declare. */
import type { Answer, Question, Throw } from "../../engine/dice.ts";
import { alike, keysOf } from "../../engine/records.ts";
import { ABILITIES } from "../abilities/declarations.ts";
import { BASE } from "../base/declarations.ts";
import { DEALS } from "../deals/all.ts";
import { LIGHT } from "../light/declarations.ts";
import type { Keeping } from "../model/almanac.ts";
import type { Condition } from "../model/condition.ts";
import type { MutableCreature, StateField } from "../model/creature.ts";
import type {
  ConditionRule,
  Declarations,
  DiceRule,
  EventRule,
  IntentRule,
  QuestionRule,
} from "../model/declarations.ts";
import type { Declared, Listed, ListName, NameIn, TableName } from "../model/declared.ts";
import type { GameEvent, Result } from "../model/events.ts";
import type { Deal, Intent } from "../model/intent.ts";
import type { Carried, Item, ItemField, Weapon } from "../model/item.ts";
import { TIME } from "../time/declarations.ts";
import { PACKETS } from "./packets.ts";

const ALL = [BASE, ...PACKETS, ABILITIES, LIGHT, TIME, ...DEALS] as const;
export const DECLARATIONS: readonly Declarations[] = ALL;

interface GameTypes {
  keeping: Keeping;
  creature: MutableCreature;
  stateField: StateField;
  item: Item;
  itemState: Carried["state"];
  itemField: ItemField;
  itemValue: Required<Weapon>[ItemField];
  condition: Condition;
  conditionRule: ConditionRule;
  intent: Intent;
  event: GameEvent;
  result: Result;
  purpose: NameIn<"dice">;
  question: NameIn<"questions">;
  blockReason: Listed<"blocks">;
}

declare module "../../engine/vocabulary.ts" {
  interface Register extends GameTypes {
    declarations: (typeof ALL)[number];
  }
}

/** Everyone's records of one kind. Two of one name would leave a rule reading another's. */
export function tableOf<Table extends TableName>(table: Table, declarations = DECLARATIONS): Declared<Table> {
  const records = declarations.flatMap((each) => Object.entries<unknown>(each[table] ?? {}));
  const twice = records.find(([name], index) => records.findIndex(([other]) => other === name) < index);
  if (twice) throw new Error(`"${twice[0]}" is declared twice among the ${table}.`);
  return Object.fromEntries(records) as Declared<Table>;
}

export function namesListed<List extends ListName>(list: List): Listed<List>[] {
  return DECLARATIONS.flatMap((each) => each[list] ?? []) as Listed<List>[];
}

type Records<Table extends TableName, Rule> = Readonly<Record<NameIn<Table>, Rule>>;

const conditionRules = alike<NameIn<"conditions">, ConditionRule>(tableOf("conditions"));
const intentRules: Records<"intents", IntentRule> = tableOf("intents");
const diceRules: Records<"dice", DiceRule> = tableOf("dice");
const eventRules: Records<"events", EventRule> = tableOf("events");
const questionRules: Records<"questions", QuestionRule> = tableOf("questions");

export const RULEBOOK = { conditionRules, intentRules, diceRules, eventRules, questionRules };

export const CONDITION_NAMES = keysOf(conditionRules);

/** What is assumed when nobody is there to ask. */
export function usualAnswer({ ask }: Question): Answer {
  return questionRules[ask].usual;
}

/** What a throw is for, in a free attack or out of one. */
export function purposeOf({ purpose }: Pick<Throw, "purpose">): string {
  return purpose.slice(purpose.indexOf(".") + 1);
}

/** A total that only the host can roll has no record. */
export function diceRuleOf(request: Pick<Throw, "purpose">): DiceRule | undefined {
  const byPurpose: Partial<Record<string, DiceRule>> = diceRules;
  return byPurpose[purposeOf(request)];
}

export function isDeal(intent: Intent): intent is Deal {
  return intentRules[intent.do].deal === true;
}

/** Whether the GM can halve, double or retype what it deals. */
export function isAdjustable(intent: Intent): boolean {
  return "adjust" in (intentRules[intent.do].gmFields ?? {});
}

/** Whether it is of a kind that a creature's owner may ask, and takes none of the GM's liberties. */
export function isOpenToOwner(intent: Intent): boolean {
  const { askedBy, gmFields = {} } = intentRules[intent.do];
  const liberties = ["override", ...Object.keys(gmFields)];
  const isTaken = ([field, value]: [string, unknown]): boolean => liberties.includes(field) && value !== false;
  return askedBy === "owner" && !Object.entries(intent).some(isTaken);
}
