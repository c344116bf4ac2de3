import { inBackground, pinNotice, t } from "../../foundry/core/i18n.ts";
import { hasSeenOpening, openingOf, rememberOpening } from "../../foundry/setup/opening.ts";

const TOP = 70;
/** Side by side: the journal clear of the scene's controls, and the tracker clear of the sidebar. */
const JOURNAL_LEFT = 90;
const TRACKER_FROM_RIGHT = 660;
const JOURNAL_WIDTH = { least: 420, most: 900 };

export async function openJournal({ sheet }: JournalEntry.Implementation, position = {}): Promise<void> {
  if (sheet instanceof foundry.applications.api.ApplicationV2)
    (await sheet.render({ force: true })).setPosition(position);
}

/** Foundry would show a bare map. Everyone gets the chat log; the GM the tracker and the instructions; a player a hint. */
export async function showOpening(instructions: JournalEntry.Implementation | undefined): Promise<void> {
  ui.sidebar.changeTab("chat", "primary");
  ui.sidebar.expand();
  if (game.user.isGM) {
    const left = innerWidth - TRACKER_FROM_RIGHT;
    const width = Math.max(JOURNAL_WIDTH.least, Math.min(left - JOURNAL_LEFT, JOURNAL_WIDTH.most));
    if (instructions) await openJournal(instructions, { left: JOURNAL_LEFT, top: TOP, width });
    // Last, so that Begin Combat is on top even on a small screen.
    (await ui.combat.renderPopout()).setPosition({ left, top: TOP });
  } else pinNotice(t("Welcome.playersHint"));
  await rememberOpening();
}

/** Each user is shown it once, on first viewing its scene, however that came into the world. */
export function registerOpening(): void {
  let isShown = false;
  const showIfNew = (): void => {
    const opening = openingOf(game.scenes.viewed);
    if (!opening || isShown || hasSeenOpening()) return;
    isShown = true;
    inBackground(showOpening(game.journal.get(opening)));
  };
  Hooks.once("ready", () => {
    showIfNew();
    Hooks.on("canvasReady", showIfNew);
  });
}
