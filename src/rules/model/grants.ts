import * as v from "valibot";
import { Count, listOf, Whole } from "../../engine/values.ts";

export const Formula = v.pipe(v.string(), v.maxLength(500));
export const Word = v.pipe(v.string(), v.maxLength(100));
export const Yes = v.exactOptional(v.boolean());

const bonus = v.exactOptional(Whole);
const count = v.exactOptional(Count);
const words = v.exactOptional(listOf(v.pipe(Word, v.toLowerCase())));

/** What a condition, a worn item or a creature's own nature gives it for as long as it has that. */
export const GrantsSchema = v.strictObject({
  attack: bonus,
  damage: bonus,
  ac: bonus,
  saves: bonus,
  morale: bonus,
  initiative: bonus,
  /** To what it shoots or throws. */
  missileAttack: bonus,
  /** Against attackers who are larger than a man. */
  acAgainstLarge: bonus,
  /** Its ascending AC is no worse than this. */
  leastAc: count,
  leastMissileAc: count,
  immunities: words,
  halves: words,
  /** Damage types against whose abilities it saves at +2, and takes 1 less from each die. */
  resists: words,
  /** Dice that are added to its weapons' damage. */
  extraDamage: v.exactOptional(Formula),
  damageTimes: v.exactOptional(v.pipe(Count, v.maxValue(10))),
  /** Its weapons harm what only magic can. */
  magicalBlows: Yes,
  /** While it is helpless, a blade kills it outright. */
  defenceless: Yes,
  /** A lost arm can bear a shield. A weapon that grants it is strapped to the stump. */
  falseArm: Yes,
  /** One lost leg leaves three quarters of its speed. */
  falseLeg: Yes,
  /** How far it sees in the dark, in feet. */
  infravision: count,
  /** The chances in six that it surprises others, and that it is surprised. */
  surprises: v.exactOptional(v.pipe(Count, v.maxValue(6))),
  surprisedOn: v.exactOptional(v.pipe(Count, v.maxValue(6))),
});
export type Grants = Readonly<v.InferOutput<typeof GrantsSchema>>;

export const RegenerationSchema = v.strictObject({
  /** Hit points, as each of its turns starts. */
  amount: Count,
  /** Damage types whose harm it cannot regenerate. */
  stoppedBy: words,
  /** Rounds after it is first hurt. */
  delay: count,
  limbs: Yes,
  /** Only what stops it can kill it by damage or by a wound. */
  rises: Yes,
});
export type Regeneration = Readonly<v.InferOutput<typeof RegenerationSchema>>;
