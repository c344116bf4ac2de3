import { mayBeInHand } from "../../foundry/cards/card.ts";
import { inBackground } from "../../foundry/core/i18n.ts";
import { Lazy } from "../../foundry/core/lazy.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { Attention } from "./attention.ts";
import { cardStatusOf, VOID } from "./card-status.ts";
import { registerLeaps } from "./leap.ts";
import type { WaitingPanel } from "./panel.ts";
import { hideInTray, isInSight } from "./sight.ts";

/** Long enough for the log to draw a new card. No event tells that one has been covered or scrolled away. */
const LOOK_EVERY_MS = 300;
/** The offers that this tab holds up, so that a reload does not lose them. */
const HELD_OFFERS = `${SYSTEM_ID}.heldOffers`;

function watchCards(): void {
  const attention = new Attention();
  const panel = new Lazy<WaitingPanel>(async () => new (await import("./panel.ts")).WaitingPanel(putAway));
  let nextLook: ReturnType<typeof setTimeout> | undefined;

  function putAway(id: string): void {
    attention.putAway(id);
    look();
  }

  function look(): void {
    clearTimeout(nextLook);
    nextLook = undefined;
    const due = attention.due(isInSight, Date.now());
    if (panel.now) panel.now.show(due);
    else if (due.length) {
      // A failed fetch is told once, and tried again at the next card.
      inBackground(panel.use(look));
      return;
    }
    hideInTray(attention.idsOf("question", "outcome"));
    if (!attention.isIdle) nextLook = setTimeout(look, LOOK_EVERY_MS);
  }

  function note(message: ChatMessage.Implementation, isNews: boolean): void {
    const id = message.id ?? "";
    const status = game.messages.has(id) ? cardStatusOf(message) : VOID;
    attention.note(id, status, isNews, Date.now());
    if (status !== VOID) panel.now?.redraw(id);
    hideInTray(attention.idsOf("question", "outcome"));
    if (!attention.isIdle) nextLook ??= setTimeout(look, LOOK_EVERY_MS);
  }

  function review(): void {
    for (const message of game.messages.filter(mayBeInHand)) note(message, false);
  }

  review();
  for (const id of sessionStorage.getItem(HELD_OFFERS)?.split(" ") ?? []) {
    const message = game.messages.get(id);
    if (message) note(message, true);
  }
  addEventListener("pagehide", () => {
    sessionStorage.setItem(HELD_OFFERS, attention.idsOf("offer").join(" "));
  });
  Hooks.on("userConnected", review);
  Hooks.on("updateActor", (_actor, changed) => {
    if ("ownership" in changed) review();
  });
  Hooks.on("createChatMessage", (message) => {
    note(message, true);
  });
  Hooks.on("updateChatMessage", (message, _changed, options) => {
    note(message, "settles" in options);
  });
  Hooks.on("deleteChatMessage", (message) => {
    note(message, false);
  });
  Hooks.on("updateCombat", (_combat, changed) => {
    if ("round" in changed) attention.lapseOffers();
  });
  Hooks.on("deleteCombat", () => {
    attention.lapseOffers();
  });
}

/** Foundry starts with its sidebar shut, and a new message fades. A card that waits for this user must not. */
export function registerWaiting(): void {
  registerLeaps();
  Hooks.once("ready", watchCards);
}
