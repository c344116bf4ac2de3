/** What the GM has made of the powers in the preview. */
import type { Ability } from "../rules/model/ability.ts";
import type { Power, Reminder } from "./model/powers.ts";
import type { Reading } from "./model/types.ts";
import { withPowers } from "./powers/with-powers.ts";

export interface Choice {
  readonly isConfirmed?: boolean;
  readonly ability?: Ability;
}

export interface Proposal {
  /** It stays the same for as long as the power's words do. */
  readonly key: string;
  readonly power: Power;
  readonly isConfirmed: boolean;
  readonly isChanged: boolean;
}

export class PowerChoices {
  readonly #made = new Map<string, Choice>();

  get areMade(): boolean {
    return this.#made.size > 0;
  }

  choose(key: string, choice: Choice): void {
    this.#made.set(key, { ...this.#made.get(key), ...choice });
  }

  proposalsOf(powers: readonly Power[]): Proposal[] {
    return powers.map((power) => {
      const key = `${power.family} ${power.attacks.length ? "blow" : "own"} ${power.words}`;
      const { isConfirmed = true, ability } = this.#made.get(key) ?? {};
      return {
        key,
        isConfirmed,
        isChanged: ability !== undefined,
        power: ability ? { ...power, ability, assumed: false } : power,
      };
    });
  }
}

/** A power that is not confirmed is a reminder again. `needsChosen` says that the GM has chosen what can harm it. */
export function withChoices(
  figures: Reading,
  proposals: readonly Proposal[],
  reminders: readonly Reminder[],
  needsChosen: boolean,
): Reading {
  const declined = proposals.filter(({ isConfirmed }) => !isConfirmed).map(({ power }) => power);
  // The same words that made the power made the first guess at what it needs.
  const isGuessDropped = !needsChosen && declined.some(({ defences }) => defences?.harmedBy);
  const nature = isGuessDropped ? { ...figures.nature, needs: { value: null, guessed: false } } : figures.nature;
  const reading = withPowers(
    { ...figures, nature },
    {
      powers: proposals.filter(({ isConfirmed }) => isConfirmed).map(({ power }) => power),
      reminders: [...declined.map(({ family, name, words }) => ({ family, name, words })), ...reminders],
    },
  );
  return needsChosen ? { ...reading, nature } : reading;
}
