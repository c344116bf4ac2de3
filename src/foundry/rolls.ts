import * as v from "valibot";
import { FUDGE, type Throw, type Thrown } from "../rules/dice.ts";
import { Real } from "../rules/model/values.ts";
import type { Audience } from "./compat.ts";
import { findBody } from "./world/bodies.ts";

export interface Rolled {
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
export async function throwDice(request: Throw, byHand: boolean): Promise<Rolled> {
  const data = request.formula === undefined ? {} : { ...findBody(request.by)?.actor.getRollData() };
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

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    whisper: readonly string[] | null,
    blind: boolean,
  ): Promise<unknown>;
  waitFor3DAnimationByMessageID?(id: string): Promise<unknown>;
}

const LONGEST_3D_WAIT_MS = 5000;

export function delay(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Holds one action back until its 3D dice have landed, but never longer than five seconds in all. */
export class DiceShow {
  readonly #deadline = Date.now() + LONGEST_3D_WAIT_MS;
  readonly #module = (game as { dice3d?: DiceSoNice }).dice3d;
  #landed: Promise<unknown> = Promise.resolve();

  /** The module shows a new message's rolls by itself. */
  constructor(message?: ChatMessage.Implementation) {
    const { id } = message ?? {};
    if (id && message?.rolls.length) this.#landed = this.#watch((module) => module.waitFor3DAnimationByMessageID?.(id));
  }

  async #watch(start: (module: DiceSoNice) => Promise<unknown> | undefined): Promise<void> {
    if (!this.#module) return;
    try {
      await Promise.race([start(this.#module), delay(this.#deadline - Date.now())]);
    } catch (error) {
      console.warn("The 3D dice failed, so the result comes without them.", error);
    }
  }

  /** Says whether there was anything to wait for, in which case the world may have moved on. */
  async show(rolls: readonly Roll[], { whisper, blind }: Audience): Promise<boolean> {
    await this.#landed;
    if (!this.#module || !rolls.length) return false;
    const hiddenHere = blind && !game.user.isGM;
    await this.#watch((module) =>
      Promise.all(
        rolls.map((roll) => module.showForRoll(roll, game.user, true, whisper.length ? whisper : null, hiddenHere)),
      ),
    );
    return true;
  }
}
