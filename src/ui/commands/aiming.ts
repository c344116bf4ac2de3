/** Finds out whom an ability is for: as it is used, or when the card of a delayed spell asks. */
import type { Aimed, Answer } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { warn } from "../../foundry/core/i18n.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { targetIds } from "../../foundry/world/picking.ts";
import { healsFoe } from "../../rules/abilities/aim.ts";
import { aimBlock, surroundsUser } from "../../rules/abilities/targets.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Ability, takesOf } from "../../rules/model/ability.ts";
import { blockText } from "../format/block.ts";
import { aimOnMap } from "./aim-area.ts";
import { overrides } from "./attempt.ts";
import { type Aiming, chooseCreatures, confirmTargets, doubtText } from "./choose.ts";
import { abilityAsked, coversAnArea } from "./usables.ts";

/** On the map if its user's token is in view there, and otherwise by ticking those inside. */
async function aimArea(aiming: Aiming, ability: Ability): Promise<Aimed | null> {
  const participant = findParticipant(aiming.by);
  if (participant?.token?.object)
    return aimOnMap({ participant, token: participant.token, item: aiming.item ?? "", ability });
  const targets = await chooseCreatures(aiming);
  return targets && { targets };
}

/** The two slips that stop even a script: a spell with no target, and a cure for a foe still targeted from an attack. */
function isPlainSlip(by: Id, ability: Ability, targets: readonly Id[]): boolean {
  const { creatures } = readSnapshot([by, ...targets]).situation;
  const user = creatures.get(by);
  const chosen = targets.flatMap((id) => creatures.get(id) ?? []);
  return !chosen.length || Boolean(user && chosen.some((target) => healsFoe(RULEBOOK, ability, user, target)));
}

/** For what goes off at once. The user's targets serve unless they are in doubt; for an area, only a script's do. */
export async function aimNow(aiming: Aiming, ability: Ability, isScripted: boolean): Promise<Aimed | null> {
  if (takesOf(ability) === "self") return { targets: [] };
  const proposed = targetIds();
  if (coversAnArea(ability) && !(isScripted && proposed.length)) {
    const needsNoAim = isScripted && surroundsUser(ability) && findParticipant(aiming.by)?.token;
    return needsNoAim ? { targets: [] } : aimArea(aiming, ability);
  }
  const doubt = doubtText(aiming, proposed);
  const asks = doubt && (!isScripted || isPlainSlip(aiming.by, ability, proposed));
  if (doubt && !asks) warn(doubt);
  const targets = asks ? await chooseCreatures(aiming, proposed, proposed.length ? doubt : "") : proposed;
  return targets && { targets };
}

/** The rules would only drop a late spell that cannot reach, so its caster is told first. */
async function inRange(aiming: Aiming, ability: Ability, targets: readonly Id[]): Promise<Answer | null> {
  const snapshot = readSnapshot([aiming.by, ...targets]);
  const caster = snapshot.situation.creatures.get(aiming.by);
  const block = caster && aimBlock(snapshot.situation, caster, aiming.item ?? "", ability, { targets });
  if (!block) return targets;
  const text = blockText(block, snapshot);
  if (game.user.isGM) return (await overrides({ text, mayOverride: true })) ? { targets, override: true } : null;
  const others = await chooseCreatures(aiming, [], text);
  return others && inRange(aiming, ability, others);
}

/** The answer to a card that asks for targets, or for the undead that a cleric faces. Null if given up. */
export async function aimLate(aiming: Aiming, takesMyTargets: boolean): Promise<Answer | null> {
  const ability = abilityAsked(aiming);
  const mine = takesMyTargets ? targetIds() : [];
  if (ability && coversAnArea(ability)) {
    const aimed = await aimArea(aiming, ability);
    return aimed && (aimed.aim ? aimed : inRange(aiming, ability, aimed.targets));
  }
  const targets = await (mine.length ? confirmTargets(aiming, mine) : chooseCreatures(aiming));
  return targets && ability ? inRange(aiming, ability, targets) : targets;
}
