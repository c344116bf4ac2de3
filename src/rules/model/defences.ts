/** The words from which a creature's defences are chosen. */

export const WEAPON_DAMAGE_TYPES = ["cutting", "piercing", "blunt"] as const;
export const DAMAGE_TYPES = [
  ...WEAPON_DAMAGE_TYPES,
  "fire",
  "cold",
  "lightning",
  "acid",
  "poison",
  "sonic",
  "force",
  "holy",
] as const;

/** What an ability is, as far as immunity and cures go. `ghouls` is the touch that does not paralyse an elf. */
export const NATURES = ["poison", "disease", "gas", "gaze", "ghouls"] as const;
export type Nature = (typeof NATURES)[number];

/** What else a creature can be immune to: spells and devices, missiles with no plus, and healing by an ability. */
export const OTHER_IMMUNITIES = ["magic", "missiles", "healing"] as const;

export const HARMED_BY = ["anything", "silver", "magic"] as const;

/** What can get past damage reduction. */
export const BYPASSES = ["silver", "magic", ...WEAPON_DAMAGE_TYPES] as const;
