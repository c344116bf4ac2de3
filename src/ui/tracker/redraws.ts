/** When the tracker is drawn. Foundry asks at every write, so while an action's writes land it is made to wait. */
import { cardOf } from "../../foundry/cards/card.ts";
import { inBackground } from "../../foundry/core/i18n.ts";
import { onSettingChange } from "../../foundry/core/settings.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";

const REDRAW_AFTER_MS = 60;
/** A referee that drops in the middle of its writes must not freeze the tracker. */
const LONGEST_SILENCE_MS = 3000;
const LONGEST_WAIT_MS = 30_000;
/** Hit points and positions are not among them, so a plain hit or a step redraws nothing. */
const SHOWN_FIELDS = [
  `flags.${SYSTEM_ID}.engaging`,
  "name",
  "hidden",
  "disposition",
  "system.hideName",
  "system.alias",
  "system.state",
];

/** The cards whose changes are being made. */
const landing = new Set<string>();
let waitingSince = 0;
let timer: number | undefined;
let isOwed = false;

export async function redraw(): Promise<void> {
  await ui.combat.render();
}

const redrawSoon = foundry.utils.debounce(() => {
  inBackground(redraw());
}, REDRAW_AFTER_MS);

/** A long tracker is slow to draw, so the card is shown first. */
function stopWaiting(): void {
  window.clearTimeout(timer);
  landing.clear();
  if (isOwed) redrawSoon();
  isOwed = false;
}

function waitOn(): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(stopWaiting, Math.min(LONGEST_SILENCE_MS, waitingSince + LONGEST_WAIT_MS - Date.now()));
}

/** Every client hears of a card before its writes and after them, so each can wait without being told to. */
function onCard(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  if (cardOf(message)?.state === "applying") {
    if (!landing.size) waitingSince = Date.now();
    landing.add(id);
    waitOn();
  } else if (landing.delete(id) && !landing.size) stopWaiting();
}

/** Says whether a drawing is put off, and if so owes it. */
function waits(): boolean {
  if (!landing.size) return false;
  isOwed = true;
  waitOn();
  return true;
}

function makeTrackerWait(): void {
  CONFIG.ui.combat = class GloryTracker extends CONFIG.ui.combat {
    override render(...args: unknown[]): Promise<this> {
      // One that is forced opens the tracker, which a user is waiting for.
      const [options] = args;
      const isForced =
        options === true ||
        (typeof options === "object" && options !== null && "force" in options && options.force === true);
      return !isForced && waits() ? Promise.resolve(this) : super.render(...(args as []));
    }
  };
}

export function registerRedraws(): void {
  makeTrackerWait();
  Hooks.on("createChatMessage", onCard);
  Hooks.on("updateChatMessage", onCard);
  const soon = (): void => {
    if (!waits() && ui.combat.viewed) redrawSoon();
  };
  const always = [
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "deleteItem",
    "targetToken",
    "whatPriceGlory.timePassed",
  ] as const;
  for (const hook of always) Hooks.on(hook, soon);
  const onUpdate = (_document: unknown, changed: object): void => {
    if (SHOWN_FIELDS.some((path) => foundry.utils.getProperty(changed, path) !== undefined)) soon();
  };
  Hooks.on("updateToken", onUpdate);
  Hooks.on("updateActor", onUpdate);
  Hooks.on("updateItem", onUpdate);
  // Selecting a token clears the rows selected in a fight with no map.
  Hooks.on("controlToken", () => {
    if (ui.combat.viewed?.combatants.some(({ tokenId }) => !tokenId)) soon();
  });
  // Side initiative may have been switched.
  onSettingChange(soon);
}
