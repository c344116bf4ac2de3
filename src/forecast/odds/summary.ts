import { amountOf } from "../../engine/amounts.ts";
import type { Throw } from "../../engine/dice.ts";
import { readFormula } from "../../engine/formula.ts";
import type { AmountRolled, GameEvent } from "../../rules/model/events.ts";

/** A term such as `1d6[fire]` may be resisted apart from the rest. */
function labelledParts({ formula, faces }: AmountRolled): string {
  const reading = readFormula(formula);
  const terms = reading.ok ? reading.formula.terms : [];
  return `[${amountOf(terms, faces)
    .values.filter((_, index) => terms[index]?.label)
    .join()}]`;
}

/**
 * What the engine has made of the dice so far, without the dice themselves. Two actions with one story
 * go on alike, whether the hit was a 14 or a 17 and whether the damage came as 3 + 5 or as 6 + 2.
 */
export function summaryOf(events: readonly GameEvent[], next: Throw): string {
  /** What has changed in either creature. It outlasts an attack of opportunity. */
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
      case "rolled":
        blow += event.success ? "y" : "n";
        break;
      case "conditionBegan":
      case "conditionEnded":
        changes += `${event.type}${event.on}${event.condition.name}${event.condition.limb ?? ""},`;
        break;
      default:
        changes += `${event.type}${event.on},`;
    }
  }
  const rolled = next.purpose.endsWith("toHit") ? furtherRolls : 0;
  return `${next.purpose} ${blow} ${gathering} ${rolled} ${furtherHits} ${twenties} ${amounts} ${total} ${changes}`;
}
