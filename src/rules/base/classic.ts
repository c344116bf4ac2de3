import { isRanged } from "../model/item.ts";
import { CLASSIC_SAVES } from "../model/saves.ts";
import type { BaseGame, Check } from "./base-game.ts";
import { classicAttainment, NORMAL_HUMAN } from "./classic-classes.ts";
import { stepped } from "./scales.ts";

/** The most pounds at full, three-quarter, half and quarter speed. */
const LOADS = [40, 60, 80, 160];
const TWO_D6: Check = { dice: [6, 6] };

/** Basic and Expert D&D. */
export const CLASSIC: BaseGame = {
  abilityScale: "classic",
  abilityCheck: "ability",
  saves: CLASSIC_SAVES,
  usesDcs: false,

  initiativeDie: 6,
  rerollsInitiative: true,
  initiativeBonus: (dex) => stepped(dex, -2, [4, 9, 13, 18]),
  checksMorale: true,

  sizeBonus: () => 0,
  attacksAt: () => 1,
  rangeBands: ({ short, medium, long }) => [short, medium, long],
  rangeModifier({ short, medium, long }, _kind, feet) {
    if (feet <= short) return 1;
    if (feet <= medium) return 0;
    return feet <= long ? -1 : null;
  },
  unarmedDamage: "1d2",
  strengthToDamage: ({ profile: { str } }, weapon) => (isRanged(weapon) ? 0 : str),
  hasNoVitals: () => false,

  vitalityAt: (hp) => (hp > 0 ? "well" : "dead"),
  stabilizing: null,
  firstAid: () => null,
  restHealing: () => "1d3",

  pickPocket: (percent) => ({ dice: [100], atMost: percent }),
  turningRolls: () => [TWO_D6, TWO_D6],
  turningsPerDay: () => null,

  attainment: classicAttainment,
  untrained: NORMAL_HUMAN,
  spellLevels: 6,
  tableLevels: 14,
  hasPrimeRequisites: true,
  hasFullFirstHitDie: false,
  withAbilities: ({ spells = 0, ...saves }, modifier) => ({ ...saves, spells: spells - modifier("wis") }),
  bonusSlots: () => 0,
  usualSpeed: 40,
  coinsPerPound: 10,
  burden({ load, speed }) {
    const share = LOADS.filter((most) => load <= most).length / LOADS.length;
    return { load, limit: Math.max(...LOADS), speed: Math.round((speed * share) / 5) * 5 };
  },
  monsterAttackBonus(hitDice, plus) {
    const rating = Math.ceil(hitDice) + (plus > 0 && hitDice >= 1 ? 1 : 0);
    return rating <= 8 ? rating - 1 : Math.min(14, 7 + Math.floor((rating - 8) / 2));
  },
};
