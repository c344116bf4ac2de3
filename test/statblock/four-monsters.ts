const FIGURES = "THAC0 17 [+2], MV 90’ (30’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Chaotic, XP 50, NA 1d6 (1d8), TT B";

/** Laid out as Old-School Essentials does, in our own words. */
export const FOUR_MONSTERS = `Ghoul
Lean corpse-eaters that dig by night.
AC 6 [13], HD 2* (9hp), Att 2 × claw (1d3 + paralysis), 1 × bite (1d3 + paralysis), ${FIGURES}
▶ Paralysis: Lasts 2d4 turns (save versus paralysis). Elves are unaffected.
▶ Undead: Immune to poison, charm, hold and sleep.

Wight
A dead chieftain that will not lie still.
AC 5 [14], HD 3* (13hp), Att 1 × touch (energy drain), ${FIGURES}
▶ Mundane weapon immunity: Harmed only by silver or magic.
▶ Energy drain: Each hit drains one level. A victim slain by the wight rises as another.

Troll
9’ tall, green and always hungry.
AC 4 [15], HD 6+3* (30hp), Att 2 × talon (1d6), 1 × bite (1d10), ${FIGURES}
▶ Regeneration: Regains 3hp per round, starting 3 rounds after it is hurt. Severed limbs rejoin.
▶ Fire and acid: Cannot regenerate damage from fire or acid.
▶ Dread of flame: Morale 8 if a torch is thrust at it.

Red Dragon
A vain old worm of the high passes.
AC –1 [20], HD 10** (45hp), Att [2 × claw (1d8), 1 × bite (4d8)] or breath, ${FIGURES}
`;
