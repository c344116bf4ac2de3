import type { Id } from "../../engine/values.ts";
import type { ActorSource } from "../../forecast/runs/entrant.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { ForecastWindow } from "./forecast-window.ts";
import { type Recruit, recruitOfActor, recruitOfSource } from "./recruits.ts";

async function open(monster: Id, guest?: Recruit): Promise<void> {
  const shown = foundry.applications.instances.get("wpg-forecast");
  if (!game.user.isGM) warn(t("Forecast.problem.gmOnly"));
  else await (shown instanceof ForecastWindow ? shown : new ForecastWindow()).findFairFight(monster, guest);
}

/** One of the world's, a token's or a compendium's. */
export function againstActor(actor: Actor.Implementation): Promise<void> {
  return actor.pack ? open(actor.uuid, recruitOfActor(actor)) : open(actor.token?.uuid ?? actor.uuid);
}

/** A monster that has not been saved. It takes the place of any earlier one of its name. */
export function againstSource(source: ActorSource): Promise<void> {
  return open(
    `Unsaved.${Array.from(source.name, (letter) => letter.codePointAt(0)).join(".")}`,
    recruitOfSource(source),
  );
}
