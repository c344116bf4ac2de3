import { ABILITY_DAMAGE } from "./ability-damage.ts";
import { AURA } from "./aura.ts";
import { BREATH } from "./breath.ts";
import { CHARGE, TRAMPLE } from "./charge.ts";
import { CHARM } from "./charm.ts";
import { CLING } from "./cling.ts";
import { NAMED_SAVE } from "./common.ts";
import { DISEASE } from "./disease.ts";
import { DRAIN } from "./drain.ts";
import { EXTRA_DAMAGE } from "./extra-damage.ts";
import type { Family } from "./family.ts";
import { FEAR } from "./fear.ts";
import { GAZE } from "./gaze.ts";
import { HUG } from "./hug.ts";
import { PARALYSIS } from "./paralysis.ts";
import { POISON } from "./poison.ts";
import { REGENERATION } from "./regeneration.ts";
import { SAVE_BONUS } from "./save-bonus.ts";
import { SURPRISE } from "./surprise.ts";
import { SWALLOW } from "./swallow.ts";
import { PETRIFICATION, STUN } from "./touch.ts";

/** The first that fits wins, so that a poisonous breath is a breath, and a paralysing poison a poison. */
export const FAMILIES: readonly Family[] = [
  BREATH,
  GAZE,
  SWALLOW,
  HUG,
  REGENERATION,
  POISON,
  DISEASE,
  CLING,
  ABILITY_DAMAGE,
  DRAIN,
  FEAR,
  CHARM,
  PARALYSIS,
  PETRIFICATION,
  STUN,
  AURA,
  CHARGE,
  TRAMPLE,
  SURPRISE,
  SAVE_BONUS,
  EXTRA_DAMAGE,
];

/** The power that an attack of this name really is. */
export function familyListedAs(name: string): Family | undefined {
  return FAMILIES.find(({ listedAs }) => listedAs?.test(name.toLowerCase()));
}

export function familyOf(plain: string): Family | undefined {
  const text = plain.replace(NAMED_SAVE, "save");
  return (
    FAMILIES.find(({ about }) => about.test(text)) ??
    (/save vs poison(?: (?:at|with) [^,;.]{1,25})?,? or (?:die|be killed)/.test(plain) ? POISON : undefined)
  );
}
