import type { Cup, Host, Notice } from "../../referee/host.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { setting } from "../core/settings.ts";
import { documentId } from "../core/stored-json.ts";
import { DiceShow, type ShownRoll } from "../dice/dice-show.ts";
import { throwDice } from "../dice/rolls.ts";
import { findParticipant } from "../world/participants.ts";
import { readerOf } from "../world/secrets.ts";
import { CHAT } from "./chat.ts";
import { isReferee } from "./claim.ts";
import { COMBATS } from "./combats.ts";
import { WORLD } from "./world.ts";

type Leap = Extract<Notice, { about: "leap" }>;
const leapListeners: ((leap: Leap) => void)[] = [];

/** For the interface, which asks the GM. */
export function onLeap(listener: (leap: Leap) => void): void {
  leapListeners.push(listener);
}

function cup(message = ""): Cup {
  const show = new DiceShow(game.messages.get(message));
  const unshown: ShownRoll[] = [];
  return {
    async roll(request, watchers) {
      const rolled = await throwDice(request, false).catch(() => null);
      const participant = findParticipant(request.by);
      if (rolled && participant && (watchers === "all" || watchers.length))
        unshown.push({ roll: rolled.roll, participant, whisper: watchers === "all" ? null : watchers });
      return rolled?.thrown ?? null;
    },
    show: () => show.show(unshown.splice(0)),
  };
}

export const HOST: Host = {
  ...WORLD,
  ...COMBATS,
  ...CHAT,
  cup,
  customs: () => ({ applyOutcomes: setting("applyOutcomes"), followUpDice: setting("followUpDice") }),
  users: () => game.users.contents.map(readerOf),
  mayEngage: (by, foe) => Hooks.call("whatPriceGlory.preEngage", by, foe),
  idFor: (name) => (name === undefined ? foundry.utils.randomID() : documentId(name)),
  isOnDuty: isReferee,
  notify(notice) {
    if (notice.about === "leap") for (const listener of leapListeners) listener(notice);
    else warn(t(`Notice.${notice.about}`));
  },
  report(error) {
    inBackground(Promise.reject(error instanceof Error ? error : new Error(String(error))));
  },
};
