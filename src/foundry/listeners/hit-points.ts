import { HIT_POINTS, MOST_HIT_POINTS } from "../../rules/sheets/entries.ts";
import { checkNumber } from "../../text/number.ts";
import type { Id } from "../../engine/values.ts";
import type { Intent } from "../../rules/model/intent.ts";
import { hasCard } from "../cards/card.ts";
import { requestOf } from "../cards/request.ts";
import { setting } from "../core/settings.ts";
import { identityOf } from "../world/secrets.ts";
import { gmsOnly, seedDelta } from "../core/compat.ts";
import { rolledHitPoints } from "../edits/rolled-hit-points.ts";
import { isOwnWrite, sheetOf, typeHitPoints, typedChangeIn } from "../data/sheets.ts";
import { whereaboutsOf } from "../edits/whereabouts.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { send } from "../sending/act.ts";
import { actingParticipant } from "../world/participants.ts";

function hitPointsIn(data: object, path: string): unknown {
  return foundry.utils.getProperty(data, `${path}.hp.value`);
}

/** With no GM online, the last number typed is the only one that waits. */
async function withdrawEarlier(target: Id): Promise<void> {
  for (const message of game.messages.filter((other) => other.isAuthor && !hasCard(other))) {
    const request = requestOf(message);
    const intent = request?.kind === "act" && !request.attended ? request.intent : null;
    if (intent?.do === "setHp" && intent.target === target) await message.delete();
  }
}

/** A number with a sign is damage or healing. Any other corrects the total, whatever that has become meanwhile. */
async function raise(actor: Actor.Implementation, hp: number, change: number | null): Promise<void> {
  const participant = actingParticipant(actor);
  const { id: target } = participant;
  if (!game.user.isGM && actor.statuses.has("dead")) {
    warn(t("Notice.deadHitPoints", { name: actor.name }));
    return;
  }
  // The GM's number stands, even for the dead.
  const override = game.user.isGM && { override: true };
  const intent: Intent =
    change === null
      ? { do: "setHp", target, hp, ...override }
      : { do: change < 0 ? "damage" : "heal", targets: [target], amount: Math.abs(change), ...override };
  if (change === null && !game.users.activeGM) await withdrawEarlier(target);
  const isSecret = !identityOf(participant).open && !setting("showMonsterNumbers");
  await send(intent, undefined, isSecret ? gmsOnly() : undefined);
}

/** False, with a notice, if a bar or a macro gives hit points that no sheet would take. */
function isStorable(actor: Actor.Implementation, points: unknown): boolean {
  if (typeof points !== "number" || "value" in checkNumber(Math.trunc(points), HIT_POINTS)) return true;
  warn(t("Notice.hitPointLimit", { name: actor.name, limit: MOST_HIT_POINTS.toLocaleString("en") }));
  return false;
}

/** Hit points edited on a bar or a sheet go to the referee, so that the rules and Undo apply. */
function onEdit(actor: Actor.Implementation, changes: Actor.UpdateData, options: object): boolean {
  const hp: unknown = foundry.utils.getProperty(changes, "system.hp");
  if (typeof hp !== "object" || !hp || isOwnWrite(options)) return true;
  const { value, max } = sheetOf(actor).system.hp;
  const { value: typed, max: newMax = max } = hp as { value?: unknown; max?: unknown };
  if (!isStorable(actor, typed) || !isStorable(actor, newMax)) return false;
  if (typed === undefined && typeof newMax === "number" && newMax < value)
    Object.assign(hp, { value: Math.max(1, newMax) });
  // Setting both at once is setting the creature up.
  if (typeof typed !== "number" || newMax !== max || Math.trunc(typed) === value) return true;
  if (whereaboutsOf(actor) === "pattern") return true;
  Reflect.deleteProperty(hp, "value");
  inBackground(raise(actor, Math.trunc(typed), typedChangeIn(options)));
  return Object.keys(foundry.utils.flattenObject(changes)).some((path) => path !== "_id" && path !== "system.hp");
}

/** Each unlinked monster placed rolls its own hit points in secret, unless it comes with some. */
function onPlace(token: TokenDocument.Implementation, data: object): void {
  const isOwnCopy = !token.actorLink && hitPointsIn(data, "delta.system") === undefined;
  const hp = isOwnCopy && token.baseActor && rolledHitPoints(token.baseActor);
  if (hp) seedDelta(token, { system: { hp } });
}

export function watchHitPoints(): void {
  CONFIG.Actor.documentClass = class GloryActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
    /** Foundry stops a token's bar at 0, but how far below it a blow goes decides who is dying. */
    override async modifyTokenAttribute(
      attribute: string,
      value: number,
      isDelta?: boolean,
      isBar?: boolean,
    ): Promise<this | undefined> {
      if (attribute !== "hp") return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
      await typeHitPoints(this, isDelta ? { value: sheetOf(this).system.hp.value + value, change: value } : { value });
      return this;
    }
  };
  Hooks.on("preUpdateActor", onEdit);
  Hooks.on("preCreateToken", onPlace);
}
