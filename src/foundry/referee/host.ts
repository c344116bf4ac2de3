import type { Cup, Host } from "../../referee/host.ts";
import { MOST_ROUNDS_PLAYED } from "../../referee/turns.ts";
import { documentId } from "../core/document-id.ts";
import { inBackground, t, warn } from "../core/i18n.ts";
import { setting } from "../core/settings.ts";
import { DiceShow, type ShownRoll } from "../dice/dice-show.ts";
import { throwDice } from "../dice/rolls.ts";
import { findParticipant } from "../world/participants.ts";
import { readerOf } from "../world/secrets.ts";
import { CHAT } from "./chat.ts";
import { isReferee } from "./claim.ts";
import { COMBATS } from "./combats.ts";
import { tellOfLeap } from "./leaps.ts";
import { TIMEPIECE } from "./time.ts";
import { WORLD } from "./world.ts";

function cup(message = ""): Cup {
  const show = new DiceShow(game.messages.get(message));
  const unshown: ShownRoll[] = [];
  return {
    async roll(request, watchers) {
      const rolled = await throwDice(request, false).catch(() => null);
      const participant = findParticipant(request.by);
      if (rolled && (watchers === "all" || watchers.length))
        unshown.push({ roll: rolled.roll, participant, whisper: watchers === "all" ? null : watchers });
      return rolled?.thrown ?? null;
    },
    show: () => show.show(unshown.splice(0)),
  };
}

export const HOST: Host = {
  ...WORLD,
  ...COMBATS,
  ...TIMEPIECE,
  ...CHAT,
  cup,
  customs: () => ({ applyOutcomes: setting("applyOutcomes"), followUpDice: setting("followUpDice") }),
  users: () => game.users.contents.map(readerOf),
  mayEngage: (by, foe) => Hooks.call("whatPriceGlory.preEngage", by, foe),
  idFor: (name) => (name === undefined ? foundry.utils.randomID() : documentId(name)),
  isOnDuty: isReferee,
  notify(notice) {
    if (notice.about === "leap") tellOfLeap({ ...notice, most: MOST_ROUNDS_PLAYED });
    else warn(t(`Notice.${notice.about}`));
  },
  report(error) {
    inBackground(Promise.reject(error instanceof Error ? error : new Error(String(error))));
  },
};
