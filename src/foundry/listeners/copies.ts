/** A copy of a creature has its wounds, and none of what tied the original to others. */
import { isGrip } from "../../rules/packets/maneuvers/grips.ts";
import { inBackground } from "../core/i18n.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { conditionsOf, removeConditions } from "../data/conditions.ts";

const UNENGAGED = { flags: { [SYSTEM_ID]: { engaging: [] } } };

function dropTies(actor: Actor.Implementation): void {
  const ties = conditionsOf(actor).filter(
    (condition) => isGrip(condition) || condition.name === "casting" || condition.name === "engaged",
  );
  inBackground(
    removeConditions(
      actor,
      ties.map(({ id }) => id),
    ),
  );
}

export function watchCopies(): void {
  Hooks.on("preCreateToken", (token) => {
    if (token.getFlag(SYSTEM_ID, "engaging")) token.updateSource(UNENGAGED);
  });
  Hooks.on("preCreateActor", (actor) => {
    if (actor.getFlag(SYSTEM_ID, "engaging")) actor.updateSource(UNENGAGED);
  });
  Hooks.on("createToken", ({ actor, actorLink }, _options, userId) => {
    if (actor && !actorLink && userId === game.user.id) dropTies(actor);
  });
  Hooks.on("createActor", (actor, _options, userId) => {
    if (!actor.pack && userId === game.user.id) dropTies(actor);
  });
}
