import { COMMONER, type Creature } from "./creature.ts";

/** Stands behind a trap's dice, since every throw is somebody's. */
export const HAZARD: Creature = { ...COMMONER, id: "hazard", profile: { ...COMMONER.profile, damageStyle: "rolled" } };
