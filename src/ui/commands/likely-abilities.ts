/** Narrows an item's abilities to those that its user could mean, so that the usual case needs no question. */
import type { Participant } from "../../foundry/world/participants.ts";
import { isInSight, knownOf, knowsItem } from "../../foundry/world/secrets.ts";
import { snapshotToPickFrom, targetIds } from "../../foundry/world/picking.ts";
import { type Doubt, doubtAbout, isOnWrongSide } from "../../rules/abilities/aim.ts";
import { costBlock } from "../../rules/abilities/cost.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { takesOf } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { type Usable, usablesOf } from "./usables.ts";

const WASTED: readonly (Doubt["doubt"] | undefined)[] = ["needless", "unaffected", "dead"];

/** Those that can be paid for. If none can, the first, so that the refusal says why. */
export function affordable(participant: Participant, item: Item.Implementation): Usable[] {
  const all = usablesOf(item);
  const user = all.length > 1 && snapshotToPickFrom([participant.id]).situation.creatures.get(participant.id);
  const means = user && user.items.find(({ id }) => id === item.id);
  const paid = all.filter(({ ability }) => !means || !costBlock(user, means, ability));
  return paid.length ? paid : all.slice(0, 1);
}

/** One alone, if the others could do nothing for the user's targets, or with no fit target for anyone in sight. */
export function likelyAbilities(participant: Participant, item: Item.Implementation): Usable[] {
  const offered = affordable(participant, item);
  const takeTargets = offered.every(({ ability }) => !ability.area && takesOf(ability) !== "self");
  if (offered.length < 2 || !takeTargets || !knowsItem(item)) return offered;
  const targeted = targetIds();
  const { situation, participants, combat } = snapshotToPickFrom([participant.id, ...targeted]);
  const user = situation.creatures.get(participant.id);
  if (!user) return offered;
  const seen = [...participants.values()].filter((other) => isInSight(other, combat));
  const known = seen.filter((other) => knownOf(other, combat).numbers).map(({ id }) => id);
  const isKnown = ({ id }: Creature): boolean => known.includes(id);
  const useful = offered.filter(({ ability }) => {
    const fit = seen
      .flatMap(({ id }) => situation.creatures.get(id) ?? [])
      .filter((other) => !isOnWrongSide(RULEBOOK, ability, user, other));
    const meant = fit.filter(({ id }) => targeted.includes(id));
    return (meant.length ? meant : fit).some(
      (other) => !WASTED.includes(doubtAbout(RULEBOOK, { ability, isDrunk: false }, user, [other], isKnown)?.doubt),
    );
  });
  if (useful.length > 1) return offered;
  // With nothing to be done by any, the first goes on to its own doubt.
  return useful.length ? useful : offered.slice(0, 1);
}
