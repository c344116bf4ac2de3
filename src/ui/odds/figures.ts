const TENTH_OF_A_PERCENT = 0.001;
const ROUNDING = 1e-9;

/** To a tenth of a percent. A chance that is merely small is never shown as none, nor a large one as certain. */
export function percent(chance: number): string {
  if (chance > ROUNDING && chance < TENTH_OF_A_PERCENT) return "<0.1%";
  if (chance < 1 - ROUNDING && chance > 1 - TENTH_OF_A_PERCENT) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** A margin is rounded up, so that it never claims more than is known. */
export function plusOrMinus(margin: number, digits: number): string {
  return `±${(Math.ceil(margin * 10 ** digits) / 10 ** digits).toFixed(digits)}`;
}
