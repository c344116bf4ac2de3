import { Lazy } from "../../foundry/core/lazy.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { attempt } from "./attempt.ts";

type Mode = IntentOf<"turnUndead">["mode"];

const AIMING = new Lazy(() => import("./aim-turning.ts"));

/** The direction that the cleric faces. Null if given up. */
export async function aim(
  participant: Participant,
  token: TokenDocument.Implementation,
  mode: Mode,
): Promise<Point | null> {
  return (await AIMING.load()).aimTurning(participant, token, mode);
}

/** With the packet off it rolls the base game's dice. With no map, its card has the GM tick the undead. */
export async function requestTurning(actor: Actor.Implementation, mode: Mode): Promise<void> {
  const participant = actingParticipant(actor);
  if (!worldRules().turnUndead) await attempt({ do: "turningRoll", by: participant.id });
  else if (mode === "sustain" || !participant.token) await attempt({ do: "turnUndead", by: participant.id, mode });
  else {
    const toward = await aim(participant, participant.token, mode);
    if (toward) await attempt({ do: "turnUndead", by: participant.id, mode, toward });
  }
}
