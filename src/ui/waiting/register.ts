import { Attention } from "./attention.ts";
import { WaitingPanel } from "./panel.ts";
import { hideInTray, isInSight } from "./sight.ts";
import { standingOf, VOID } from "./standing.ts";

/** Long enough for the log to draw a new card. No event tells that one has been covered or scrolled away. */
const LOOK_EVERY_MS = 300;
const MESSAGES_LOOKED_BACK = 100;

function watchCards(): void {
  const attention = new Attention();
  const panel = new WaitingPanel((id) => {
    attention.putAway(id);
    look();
  });
  let nextLook: ReturnType<typeof setTimeout> | undefined;

  function look(): void {
    clearTimeout(nextLook);
    const due = attention.due(isInSight, Date.now());
    panel.show(due);
    hideInTray(due.map(({ id }) => id));
    nextLook = attention.isIdle ? undefined : setTimeout(look, LOOK_EVERY_MS);
  }

  function note(message: ChatMessage.Implementation, isNews: boolean): void {
    const id = message.id ?? "";
    const standing = game.messages.has(id) ? standingOf(message) : VOID;
    attention.note(id, standing, isNews, Date.now());
    if (standing !== VOID) panel.redraw(id);
    if (!attention.isIdle) nextLook ??= setTimeout(look, LOOK_EVERY_MS);
  }

  function review(): void {
    for (const message of game.messages.contents.slice(-MESSAGES_LOOKED_BACK)) note(message, false);
  }

  review();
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
  Hooks.once("ready", watchCards);
}
