import type { Trait } from "../model/profile.ts";
import { D20_SAVES } from "../model/saves.ts";
import type { BaseGame } from "./base-game.ts";
import { entryAt } from "./classes.ts";
import { d20Attainment } from "./d20-classes.ts";
import { SIZE_MODIFIER } from "./scales.ts";

export const ITERATION_STEP = 5;
const MOST_ITERATIONS = 4;
const NO_VITALS: readonly Trait[] = ["construct", "ooze", "plant", "elemental"];
const DEAD_AT = -10;
const FIRST_AID_DC = 15;
const SLEIGHT_OF_HAND_DC = 20;
const TURNINGS_PER_DAY = 3;
/** A heavy load at STR 10 to 19. Each 10 more multiplies it by 4. */
const LOADS = [100, 115, 130, 150, 175, 200, 230, 260, 300, 350] as const;

/** The d20 System Reference Document. */
export const D20: BaseGame = {
  abilityScale: "d20",
  abilityCheck: "d20",
  saves: D20_SAVES,
  usesDcs: true,

  initiativeDie: 20,
  rerollsInitiative: false,
  initiativeBonus: (_dex, modifier) => modifier,
  checksMorale: false,

  sizeBonus: (size) => -SIZE_MODIFIER[size],
  attacksAt: (attackBonus) => Math.max(1, Math.min(MOST_ITERATIONS, Math.ceil(attackBonus / ITERATION_STEP))),
  rangeBands: ({ short }) => [short],
  rangeModifier: ({ short: increment }, kind, feet) =>
    feet > increment * (kind === "thrown" ? 5 : 10) ? null : -2 * Math.floor(feet / increment),
  unarmedDamage: "1d3",
  strengthToDamage({ profile: { str, traits } }, { kind, grip }) {
    if (kind === "missile") return 0;
    if (str <= 0) return str;
    if (grip === "offHand" && !traits.includes("strongOffHand")) return Math.floor(str / 2);
    return grip === "twoHanded" ? Math.floor(str * 1.5) : str;
  },
  hasNoVitals: ({ profile: { undead, traits } }) => undead || traits.some((trait) => NO_VITALS.includes(trait)),

  vitalityAt(hp) {
    if (hp >= 0) return hp ? "well" : "disabled";
    return hp > DEAD_AT ? "dying" : "dead";
  },
  stabilizing: { dice: [100], atMost: 10 },
  firstAid: (healSkill) => ({ dice: [20], bonus: healSkill, atLeast: FIRST_AID_DC }),
  restHealing: String,

  pickPocket: (skill) => ({ dice: [20], bonus: skill, atLeast: SLEIGHT_OF_HAND_DC }),
  turningRolls: ({ profile: { cha, turningLevel } }) => [
    { dice: [20], bonus: cha },
    { dice: [6, 6], bonus: Math.floor(turningLevel) + cha },
  ],
  turningsPerDay: (cha) => TURNINGS_PER_DAY + cha,

  attainment: (name, level) => d20Attainment(name, Math.max(1, level)),
  untrained: {},
  spellLevels: 9,
  tableLevels: 20,
  hasPrimeRequisites: false,
  hasFullFirstHitDie: true,
  withAbilities: ({ fortitude = 0, reflex = 0, will = 0 }, modifier) => ({
    fortitude: fortitude + modifier("con"),
    reflex: reflex + modifier("dex"),
    will: will + modifier("wis"),
  }),
  bonusSlots: (spellLevel, modifier) => Math.max(0, Math.ceil((modifier - spellLevel + 1) / 4)),
  usualSpeed: 30,
  coinsPerPound: 50,
  burden({ load, speed, str, inHeavyArmor }) {
    const limit = str < 10 ? str * 10 : entryAt<number>(LOADS, str % 10) * 4 ** (Math.floor(str / 10) - 1);
    const isSlowed = load > limit / 3 || inHeavyArmor;
    return { load, limit, speed: load > limit ? 0 : isSlowed ? Math.ceil((speed * 2) / 15) * 5 : speed };
  },
  monsterAttackBonus: (hitDice) => Math.floor(hitDice * 0.75),
};
