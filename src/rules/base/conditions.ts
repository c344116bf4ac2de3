import { DAZED, type Declarations, EVERYTHING, HELPLESS } from "../model/declarations.ts";

const LOST_LIMB = { stacks: true, outlivesBearer: true, lasting: true, asWound: "untimed" } as const;

/** What a fight does to a creature in either base game. Modifiers are listed on a card in this order. */
export const BASE_CONDITIONS = {
  dead: { icon: "death-skull blood", ...HELPLESS, defeated: true, grave: true, asWound: "untimed" },
  dying: { icon: "half-dead blood", ...HELPLESS, defeated: true, grave: true },
  stable: { icon: "heart-beats sea", ...HELPLESS, defeated: true, boon: true },
  disabled: { icon: "arm-sling ember", oneAction: true, halvesSpeed: true },
  stunned: { icon: "knocked-out-stars ember", ...DAZED, asWound: "timed" },
  paralyzed: { icon: "frozen-body dusk", ...HELPLESS, asWound: "either" },
  prone: { icon: "falling leather", modifiers: { meleeAttack: -4 }, endsOn: ["rest"], asWound: "either" },
  lostAttack: { icon: "sword-break ember", stacks: true, endsOn: ["rest"], asWound: "untimed" },
  armLost: { icon: "severed-hand blood", ...LOST_LIMB },
  legLost: { icon: "wooden-pegleg blood", ...LOST_LIMB, halvesSpeed: true },
  charging: { icon: "charging-bull", modifiers: { ac: -2 }, endsOn: ["turnStart", "combatEnd"] },
  mounted: { icon: "horse-head leather", boon: true },
  surprised: { icon: "surprised", forbids: EVERYTHING, noDex: true, endsOn: ["combatEnd"] },
  fled: { icon: "run", forbids: ["attack"], defeated: true },
  surrendered: { icon: "flying-flag", forbids: ["attack"], defeated: true },
} as const satisfies Declarations["conditions"];
