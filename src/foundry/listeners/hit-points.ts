import type { Intent } from "../../rules/model/intent.ts";
import { HIT_POINTS, MOST_HIT_POINTS } from "../../rules/sheets/entries.ts";
import { checkNumber } from "../../text/number-limits.ts";
import { hasCard } from "../cards/card.ts";
import { requestOf } from "../cards/request.ts";
import { gmsOnly, seedDelta } from "../core/compat.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { setting } from "../core/settings.ts";
import { isOwnWrite, isParty, sheetOf, typedChangeIn, typeHitPoints } from "../data/sheets.ts";
import { rolledHitPoints } from "../edits/rolled-hit-points.ts";
import { whereaboutsOf } from "../edits/whereabouts.ts";
import { send } from "../sending/act.ts";
import { actingParticipant } from "../world/participants.ts";
import { identityOf } from "../world/secrets.ts";

function hitPointsIn(data: object, path: string): unknown {
  return foundry.utils.getProperty(data, `${path}.hp.value`);
}

/** By actor, the totals that this client has sent and not yet seen written. */
const onTheirWay = new WeakMap<Actor.Implementation, Promise<unknown>>();

/** The totals that this user typed while no GM was online. */
function waitingTotals(actor: Actor.Implementation): ChatMessage.Implementation[] {
  const { id } = actingParticipant(actor);
  return game.messages.filter((message) => {
    const request = message.isAuthor && !hasCard(message) ? requestOf(message) : null;
    return (
      request?.kind === "act" && !request.attended && request.intent.do === "setHp" && request.intent.target === id
    );
  });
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
  if (change === null) for (const earlier of waitingTotals(actor)) await earlier.delete();
  const isSecret = !identityOf(participant).open && !setting("showMonsterNumbers");
  await (
    await send(intent, undefined, isSecret ? gmsOnly() : undefined)
  ).settled;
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
  if (typeof hp !== "object" || !hp || isOwnWrite(options) || isParty(actor)) return true;
  const { value, max } = sheetOf(actor).system.hp;
  const { value: typed, max: newMax = max } = hp as { value?: unknown; max?: unknown };
  if (!isStorable(actor, typed) || !isStorable(actor, newMax)) return false;
  if (typed === undefined && typeof newMax === "number" && newMax < value)
    Object.assign(hp, { value: Math.max(1, newMax) });
  // Setting both at once is setting the creature up.
  if (typeof typed !== "number" || newMax !== max) return true;
  const [total, change] = [Math.trunc(typed), typedChangeIn(options)];
  const isAlone = Object.keys(foundry.utils.flattenObject(changes)).every((path) =>
    /^(_id|system\.hp\.value)$/.test(path),
  );
  const takesOneBack = (): boolean => isAlone && (onTheirWay.has(actor) || waitingTotals(actor).length > 0);
  if ((total === value && !takesOneBack()) || whereaboutsOf(actor) === "pattern") return true;
  Reflect.deleteProperty(hp, "value");
  const raised: Promise<unknown> = raise(actor, total, change).finally(
    () => onTheirWay.get(actor) === raised && onTheirWay.delete(actor),
  );
  if (change === null) onTheirWay.set(actor, raised);
  inBackground(raised);
  return !isAlone;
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
