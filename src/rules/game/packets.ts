import { CLOBBERED } from "../packets/clobbered.ts";
import { CRITICAL_TABLE } from "../packets/critical-table/critical-table.ts";
import { CRITICALS } from "../packets/criticals.ts";
import { DYING } from "../packets/dying/declarations.ts";
import { ENGAGEMENT } from "../packets/engagement.ts";
import { FIXED_DAMAGE } from "../packets/fixed-damage.ts";
import { FLAT_STRENGTH } from "../packets/flat-strength.ts";
import { FUMBLES } from "../packets/fumbles.ts";
import { COMBAT_MANEUVERS } from "../packets/maneuvers/maneuvers.ts";
import { ROLL_TO_HIT } from "../packets/roll-to-hit.ts";
import { SIDE_INITIATIVE } from "../packets/side-initiative.ts";
import { STAGGERING_BLOWS } from "../packets/staggering-blows.ts";
import { TURN_UNDEAD } from "../packets/turn-undead/turn-undead.ts";

/** Every house rule, in the order of the Rules window. */
export const PACKETS = [
  // What Price Glory
  ENGAGEMENT,
  ROLL_TO_HIT,
  STAGGERING_BLOWS,
  CRITICAL_TABLE,
  FUMBLES,
  // Both
  CRITICALS,
  // d20house combat
  FLAT_STRENGTH,
  CLOBBERED,
  SIDE_INITIATIVE,
  COMBAT_MANEUVERS,
  TURN_UNDEAD,
  DYING,
  FIXED_DAMAGE,
] as const;
