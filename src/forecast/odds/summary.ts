import { amountOf } from "../../engine/amounts.ts";
import type { Throw } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import { keysOf } from "../../engine/records.ts";
import type { Situation } from "../../engine/situation.ts";
import type { Id } from "../../engine/values.ts";
import { purposeOf } from "../../rules/game/rulebook.ts";
import { COMMONER, type Creature } from "../../rules/model/creature.ts";
import type { AmountRolled, GameEvent } from "../../rules/model/events.ts";

const ALTERABLE = keysOf(COMMONER);

/** A term such as `1d6[fire]` may be resisted apart from the rest. */
function labelledParts({ formula, faces }: AmountRolled): string {
  const reading = readFormula(formula);
  const terms = reading.ok ? reading.formula.terms : [];
  return `[${amountOf(terms, faces)
    .values.filter((_, index) => terms[index]?.label)
    .join()}]`;
}

/** Whatever the action has altered so far, told or not. */
export function alterations(situation: Situation, creatures: ReadonlyMap<Id, Creature>): string {
  let altered = "";
  for (const now of creatures.values()) {
    const before = situation.creatures.get(now.id);
    for (const field of ALTERABLE)
      if (now[field] !== before?.[field]) altered += now.id + field + JSON.stringify(now[field]);
  }
  return altered;
}

/**
 * What the engine has made of the dice so far. It forgets only what the dice's records say that no rule reads: whether
 * the hit was a 14 or a 17, and whether the damage came as 3 + 5 or as 6 + 2. Any other event is kept whole.
 */
export function summaryOf(events: readonly GameEvent[], next: Throw): string {
  /** It outlasts an attack of opportunity. */
  let changes = "";
  let blow = "";
  /** How the damage that is yet to land was arrived at. */
  let gathering = "";
  let [furtherRolls, furtherHits, twenties, amounts, total] = [0, 0, 0, 0, 0];

  for (const event of events) {
    switch (event.type) {
      case "attackRolled":
      case "maneuverRolled":
        blow = event.on + ("verdict" in event ? event.verdict : event.degree);
        break;
      case "extraRoll":
      case "confirmRoll":
        furtherRolls++;
        if (event.hit) furtherHits++;
        if (event.type === "extraRoll" && event.die.natural === 20) twenties = 1;
        break;
      case "gradedCritical":
        gathering += `+${event.amount ?? 0}`;
        break;
      case "tableRolled":
        gathering += `#${event.row.from}`;
        break;
      case "damageRolled":
        amounts++;
        total += event.total;
        if (event.formula.includes("[")) gathering += labelledParts(event);
        break;
      case "healingRolled":
        gathering += `^${event.total}`;
        break;
      case "damaged":
        blow += `-${event.amount}`;
        gathering = "";
        furtherRolls = furtherHits = twenties = amounts = total = 0;
        break;
      case "wounded":
        blow += `#${event.row.from}`;
        break;
      case "saveRolled":
        blow += event.success ? "y" : "n";
        break;
      default:
        changes += JSON.stringify(event);
    }
  }
  const rolled = purposeOf(next) === "toHit" ? furtherRolls : 0;
  return `${next.purpose} ${blow} ${gathering} ${rolled} ${furtherHits} ${twenties} ${amounts} ${total} ${changes}`;
}
