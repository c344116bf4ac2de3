import * as v from "valibot";
import { findParticipant } from "../world/participants.ts";
import { FUDGE, type Throw, type Thrown } from "../../engine/dice.ts";
import { Real } from "../../engine/values.ts";

export interface ThrownRoll {
  readonly thrown: Thrown;
  readonly roll: Roll;
}

/** Like dice side by side make one term: [6, 6, 10] is `2d6 + 1d10`. */
function formulaFor(dice: readonly number[]): string {
  const terms: { count: number; die: number }[] = [];
  for (const die of dice) {
    const last = terms.at(-1);
    if (last?.die === die) last.count++;
    else terms.push({ count: 1, die });
  }
  return terms.map(({ count, die }) => `${count}d${die === FUDGE ? "f" : die}`).join(" + ");
}

export function facesOf(term: foundry.dice.terms.DiceTerm): number[] {
  return term.results.filter(({ active }) => active).map(({ result }) => result);
}

/** Throws dice as a Foundry roll. `byHand` lets a user with physical dice type them in, and so may wait for them. */
export async function throwDice(request: Throw, byHand: boolean): Promise<ThrownRoll> {
  const data = request.formula === undefined ? {} : { ...findParticipant(request.by)?.actor.getRollData() };
  const formula = Roll.replaceFormulaData(request.formula ?? formulaFor(request.dice), data, { missing: "0" });
  const roll = await new Roll(formula).evaluate({ allowInteractive: byHand });
  if (!v.is(Real, roll.total)) throw new RangeError(`${formula} comes to no usable number.`);
  const faces = request.formula === undefined ? roll.dice.flatMap(facesOf) : [Math.floor(roll.total)];
  return { thrown: { ...request, faces }, roll };
}

/** One face at once and unseen, for a listener that cannot wait. */
export function secretFace(sides: number): number {
  return Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides);
}
