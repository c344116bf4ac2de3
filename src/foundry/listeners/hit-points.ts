import { seedDelta } from "../compat.ts";
import { rolledHitPoints } from "../data/rolled-hit-points.ts";
import { isOwnWrite, sheetOf } from "../data/sheets.ts";
import { inBackground, t, warn } from "../i18n.ts";
import { act } from "../requests/act.ts";
import { actingBody, combatAround } from "../world/bodies.ts";

function hitPointsIn(data: object, path: string): unknown {
  return foundry.utils.getProperty(data, `${path}.hp.value`);
}

/** A monster in the sidebar or a compendium is a pattern for tokens, and its hit points are only a number. */
function isInPlay(actor: Actor.Implementation): boolean {
  if (actor.pack) return false;
  if (actor.isToken || actor.prototypeToken.actorLink) return true;
  const body = actingBody(actor);
  return body.actor === actor && combatAround([body]) !== null;
}

async function raise(actor: Actor.Implementation, difference: number): Promise<void> {
  const { block } = await act({
    do: difference < 0 ? "damage" : "heal",
    targets: [actingBody(actor).id],
    amount: Math.abs(difference),
    // The GM's number stands, even for the dead.
    ...(game.user.isGM && { override: true }),
  });
  if (block) warn(t("Notice.deadHitPoints", { name: actor.name }));
}

/** Hit points edited on a bar or a sheet become damage or healing, so that the rules and Undo apply. */
function onEdit(actor: Actor.Implementation, changes: Actor.UpdateData, options: object): boolean {
  const typed = hitPointsIn(changes, "system");
  const hp: unknown = foundry.utils.getProperty(changes, "system.hp");
  if (typeof typed !== "number" || typeof hp !== "object" || !hp || isOwnWrite(options) || !isInPlay(actor))
    return true;
  const { value, max } = sheetOf(actor).system.hp;
  // Setting both at once is setting the creature up.
  if (("max" in hp && hp.max !== max) || Math.trunc(typed) === value) return true;
  Reflect.deleteProperty(hp, "value");
  inBackground(raise(actor, Math.trunc(typed) - value));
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
      await this.update({ system: { hp: { value: value + (isDelta ? sheetOf(this).system.hp.value : 0) } } });
      return this;
    }
  };
  Hooks.on("preUpdateActor", onEdit);
  Hooks.on("preCreateToken", onPlace);
}
