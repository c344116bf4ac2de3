import type { Encounter } from "../../src/forecast/fights/encounter.ts";
import { DEFAULT_RULES } from "../../src/rules/game/settings.ts";
import { PLAIN_WEAPON } from "../../src/rules/mechanics/hands.ts";
import { COMMONER, type Creature } from "../../src/rules/model/creature.ts";
import { type Profile, USUAL_PROFILE } from "../../src/rules/model/profile.ts";

function armed(damage: string, { hp, ...numbers }: Partial<Profile> & { hp: number }): Creature {
  return {
    ...COMMONER,
    profile: { ...USUAL_PROFILE, ...numbers },
    hp,
    maxHp: hp,
    items: [{ ...PLAIN_WEAPON, damage }],
  };
}

export const FIGHTER = armed("1d8", { rank: "pc", hp: 20, ac: 16, attackBonus: 2, str: 1 });
export const ORC = armed("1d6", { rank: "minor", hp: 5, ac: 13, attackBonus: 1, morale: 8 });

const PARTY = [
  FIGHTER,
  armed("1d6", { rank: "pc", hp: 14, ac: 15, attackBonus: 1 }),
  armed("1d6", { rank: "pc", hp: 10, ac: 13, attackBonus: 1, initiativeBonus: 1 }),
  armed("1d4", { rank: "pc", hp: 8, ac: 10 }),
];

/** Four third-level characters against eight orcs, that many times over, under the default rules. */
export function encounterOf(times: number): Encounter {
  return {
    rules: DEFAULT_RULES,
    morale: true,
    party: Array.from({ length: times }, () => PARTY).flat(),
    foes: Array<Creature>(8 * times).fill(ORC),
  };
}
