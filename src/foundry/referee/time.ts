import type { Timepiece } from "../../referee/host.ts";
import { storedAlmanac } from "../core/almanac.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { conditionsOf } from "../data/conditions.ts";
import { isParty } from "../data/sheets.ts";
import { expeditionNow } from "../world/expedition.ts";
import { explorers } from "../world/explorers.ts";
import { mayBeAlight } from "../world/lights.ts";
import { participantsOn, tokenless } from "../world/participants.ts";
import { companyOf } from "../world/party.ts";
import { assertReferee } from "./claim.ts";
import { whereAfflicted } from "./world.ts";

type AnyActor = Actor.Implementation;

function isHurt({ system }: AnyActor): boolean {
  const [value, max] = ["value", "max"].map((part) => Number(foundry.utils.getProperty(system, `hp.${part}`)));
  return value !== max;
}

/** Saves reading every creature in the world. One that is hurt may regenerate. */
function mayBeOnTheClock(actor: AnyActor): boolean {
  return !isParty(actor) && (isHurt(actor) || conditionsOf(actor).length > 0 || mayBeAlight(actor));
}

export const TIMEPIECE: Timepiece = {
  worldTime: () => game.time.worldTime,
  almanac: storedAlmanac,
  expedition: expeditionNow,

  async setWorldTime(time) {
    assertReferee();
    await game.time.advance(time - game.time.worldTime);
  },

  async saveAlmanac(almanac) {
    assertReferee();
    await game.settings.set(SYSTEM_ID, "almanac", JSON.stringify(almanac));
  },

  timeBound() {
    const parties = game.actors.filter(isParty).map(tokenless);
    const others = [
      ...game.actors.filter(mayBeOnTheClock).map(whereAfflicted),
      ...game.scenes.contents.flatMap(participantsOn).filter(({ actor }) => actor.isToken && mayBeOnTheClock(actor)),
    ];
    return {
      company: [...parties, ...parties.flatMap(companyOf)]
        .map(({ id }) => id)
        .concat(explorers().map(({ uuid }) => uuid)),
      others: others.map(({ id }) => id),
    };
  },
};
