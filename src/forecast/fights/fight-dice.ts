import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { SeededDice } from "../seeded-dice.ts";

/** MurmurHash3's last step: each bit of the number decides about half of the result's. */
function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export class FightDice extends SeededDice {
  /** Starts that fight's own stream, whatever was thrown before. */
  reseed(seed: number, fight: number): void {
    const first = scrambled(seed + 1);
    const second = scrambled(first + fight + 1);
    const third = scrambled(first + second + 1);
    this.generator = xoroshiro128plusFromState([first, second, third, scrambled(third + 1)]);
  }
}
