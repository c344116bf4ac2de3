import type { Participant } from "../../foundry/world/participants.ts";
import { isInSight, knownOf } from "../../foundry/world/secrets.ts";
import type { WorldSnapshot } from "../../foundry/world/snapshot.ts";
import { caughtIn } from "../../rules/abilities/targets.ts";
import type { Placed } from "../../rules/mechanics/area.ts";
import { sideOf } from "../../rules/mechanics/condition-effects.ts";
import type { Ability } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { AimMarks } from "./aim-marks.ts";
import { areaOutline } from "./area-outline.ts";

const FLAME = 0xff8a3d;
const FRIEND = 0x4fc3f7;
const REFUSED = 0xb8b8b8;
const SPOT = 0.2;

export interface Inside {
  readonly friends: readonly string[];
  readonly others: readonly string[];
}

export interface AreaAim {
  readonly snapshot: WorldSnapshot;
  readonly user: Creature;
  readonly ability: Ability;
  readonly area: Placed;
}

/** Those whom this user can see, with where they stand. */
export function creaturesInSight({ situation, participants, combat }: WorldSnapshot): [Creature, Participant][] {
  return [...participants.values()].flatMap((participant): [Creature, Participant][] => {
    const creature = isInSight(participant, combat) ? situation.creatures.get(participant.id) : undefined;
    return creature?.at ? [[creature, participant]] : [];
  });
}

/** Only the spot, since an area that could be laid anywhere would show a player the walls of rooms not yet seen. */
export function drawRefused(marks: AimMarks, { origin }: Placed): void {
  marks.ring(origin, SPOT, REFUSED);
  marks.ring(origin, 1, REFUSED);
}

/** Draws the area, and rings those in it whom this user can see: friends twice. Gives their names. */
export function drawArea(marks: AimMarks, { snapshot, user, ability, area }: AreaAim): Inside {
  const { field } = snapshot.situation;
  marks.outline(areaOutline(field, area, ability.nature === "gaze" ? "sight" : "move"), FLAME, 3);
  if (ability.range) marks.ring(area.origin, SPOT, FLAME);
  const [friends, others]: [string[], string[]] = [[], []];
  for (const [creature, participant] of creaturesInSight(snapshot)) {
    if (!creature.at || !caughtIn(field, area, user, ability, [creature]).length) continue;
    const isFriend = sideOf(creature) === sideOf(user);
    marks.ring(creature.at, creature.profile.width, isFriend ? FRIEND : FLAME);
    if (isFriend) marks.ring(creature.at, creature.profile.width + SPOT, FRIEND);
    (isFriend ? friends : others).push(knownOf(participant, snapshot.combat).name);
  }
  return { friends, others };
}
