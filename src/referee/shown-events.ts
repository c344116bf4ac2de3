/** A card's events as a player may know them. */
import type { Id } from "../engine/values.ts";
import { diceRuleOf, RULEBOOK } from "../rules/game/rulebook.ts";
import type { Condition } from "../rules/model/condition.ts";
import type { AttackRolled, CheckRolled, EventOf, GameEvent, Happening } from "../rules/model/events.ts";
import type { Knowledge } from "./knowledge.ts";

export type Knows = (id: Id | null | undefined) => Knowledge;

type WithSecret<Type extends GameEvent["type"], Key extends string> = Omit<Extract<GameEvent, { type: Type }>, Key> &
  Readonly<Record<Key, number | null>>;

/** A number that is secret is null, and a secret list of modifiers is empty. */
export type ShownEvent =
  | Exclude<GameEvent, { type: "damaged" | "healed" | "saveRolled" | "maneuverRolled" }>
  | WithSecret<"damaged", "hp">
  | WithSecret<"healed", "hp">
  | WithSecret<"saveRolled", "total">
  | WithSecret<"maneuverRolled", "total">;

export type ShownOf<Type extends ShownEvent["type"]> = ShownEvent & { readonly type: Type };

const FELT: readonly GameEvent["type"][] = ["damaged", "healed", "conditionBegan", "conditionEnded", "died", "offered"];

/** A side with anyone in the tracker shows its roll. A tie with a side that has nobody there would give that away. */
function initiative(event: EventOf<"initiativeRolled">, knows: Knows, showsTies: boolean): ShownEvent | null {
  const members = event.members.filter((id) => knows(id).turn);
  const [on] = members;
  return on === undefined ? null : { ...event, on, members, faces: showsTies ? event.faces : event.faces.slice(-1) };
}

/** The number that a creature's own check must meet comes from its sheet. */
function check(event: CheckRolled, knows: Knows): ShownEvent | null {
  if (diceRuleOf({ purpose: event.reason })?.secret) return null;
  const { presence, numbers } = knows(event.on);
  if (!event.members) return presence ? { ...event, target: numbers ? event.target : null } : null;
  const members = event.members.filter((id) => knows(id).turn);
  const [on] = members;
  return on === undefined ? null : { ...event, on, members };
}

/** A hidden creature's blow is felt by whoever is in sight. */
function attack(event: AttackRolled, knows: Knows): ShownEvent | null {
  if (!knows(event.on).presence && (event.other === null || !knows(event.other).presence)) return null;
  return knows(event.other).numbers ? event : { ...event, defence: [] };
}

/** The DC is made of the defender's CMB. A total less its die is the attacker's. */
function maneuver(event: EventOf<"maneuverRolled">, knows: Knows): ShownEvent {
  return {
    ...event,
    ...(!knows(event.on).numbers && { modifiers: [], total: null }),
    ...(!knows(event.other).numbers && { defence: [] }),
  };
}

function happening(event: Happening, knows: Knows): ShownEvent | null {
  const { toldTo } = RULEBOOK.eventRules[event.type];
  if (toldTo === "gm") return null;
  if (toldTo === "everyone") return event;
  if (event.type === "levelLost" && !knows(event.on).numbers) return null;
  // What a hidden creature takes from one in sight is told, but not whom anyone holds or engages out of sight.
  const isOtherKnown = toldTo === "owner" || knows(event.other).presence;
  return knows(event.on).presence && isOtherKnown ? event : null;
}

/** What a drained level took is a share of its bearer's hit points. */
function withoutLostPoints(condition: Condition): Condition {
  const { amount, ...rest } = condition;
  return condition.name === "drained" && amount !== undefined ? rest : condition;
}

/** An event that is told only if its creature is in sight. */
function ofOneInSight(event: GameEvent, knows: Knows): ShownEvent | null {
  const { presence, numbers } = knows(event.on);
  if (!presence) return null;
  switch (event.type) {
    case "maneuverRolled":
      return maneuver(event, knows);
    case "damaged":
    case "healed":
      return numbers ? event : { ...event, hp: null };
    // A dying save's DC is the creature's hit points.
    case "saveRolled":
      return numbers ? event : { ...event, modifiers: [], total: null, target: null };
    case "conditionBegan":
    case "conditionEnded":
    case "clockRunning": {
      const { other, ...loose } = event.condition;
      const condition = knows(other).presence ? event.condition : loose;
      return { ...event, condition: numbers ? condition : withoutLostPoints(condition) };
    }
    case "entry":
      return event.secret ? { ...event, secret: "" } : event;
    case "offered":
      return event.gmOnly ? null : event;
    default:
      return event;
  }
}

export function isHappening(event: ShownEvent): event is Happening {
  const rules: Partial<Record<string, { details?: unknown }>> = RULEBOOK.eventRules;
  const rule = rules[event.type];
  return rule !== undefined && !rule.details;
}

/** Whether the damage rolled at `index` falls on anyone in sight. */
function isFelt(events: readonly GameEvent[], index: number, knows: Knows): boolean {
  const after = events.slice(index + 1);
  const next = after.findIndex(({ type }) => ["attackRolled", "spellResolved", "abilityUsed"].includes(type));
  return after.slice(0, next < 0 ? undefined : next).some(({ type, on }) => type === "damaged" && knows(on).presence);
}

/** What a creature's owner learns of it however the dice were rolled. No roll is among them. */
export function isFeltBy(owns: (creature: Id) => boolean, event: GameEvent): boolean {
  if (!isHappening(event)) return FELT.includes(event.type) && owns(event.on);
  const isOwn = owns(event.on) || (event.other !== undefined && owns(event.other));
  return isOwn && RULEBOOK.eventRules[event.type].toldTo === "owner";
}

export function withoutSecrets(events: readonly GameEvent[], knows: Knows): ShownEvent[] {
  const sides = events.filter((event) => event.type === "initiativeRolled");
  const showsTies = sides.length > 1 && sides.every(({ members }) => members.some((id) => knows(id).turn));
  const shown = (event: GameEvent, index: number): ShownEvent | null => {
    if (event.type === "initiativeRolled") return initiative(event, knows, showsTies);
    if (event.type === "rolled") return check(event, knows);
    if (event.type === "attackRolled") return attack(event, knows);
    // A breath that is as strong as its dragon would give the hit points even where it hurt nobody.
    if (event.type === "damageRolled" && event.damageType && !event.faces.length && !knows(event.on).numbers)
      return null;
    if (event.type === "damageRolled") return knows(event.on).presence || isFelt(events, index, knows) ? event : null;
    return isHappening(event) ? happening(event, knows) : ofOneInSight(event, knows);
  };
  return events.flatMap((event, index) => shown(event, index) ?? []);
}
