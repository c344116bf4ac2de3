import type { Queue } from "../../referee/queue.ts";
import { delay } from "../core/delay.ts";
import { inBackground } from "../core/i18n.ts";
import { changeSettings, onSettingChange, setting } from "../core/settings.ts";
import { OWN_WRITE } from "../data/sheets.ts";
import { isNewerWorld } from "../migrations/format.ts";

/** How long a tab that has closed, and so will never answer, is waited for. */
const LONGEST_HANDOVER_MS = 2000;
const POLL_MS = 20;

/** One GM can be logged in twice, so the referee is a tab and not a user. Each claim has an id of its own. */
let ownClaim: string | null = null;
let earlierClaim = "";

export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === ownClaim;
}

/** Called before every write: a tab that has lost its claim stops, and the new referee finishes its work. */
export function assertReferee(): void {
  if (!isReferee()) throw new Error("Another tab is the referee now.");
}

/** The options of a referee's write. They say what it sets, so that the next referee can put right one that lands late. */
export function signed(keys: readonly string[]): object {
  assertReferee();
  return { ...OWN_WRITE, wpgSigned: { claim: ownClaim, keys } };
}

/** What a write has set, if it was a relieved referee's and this tab has the claim now. */
export function overwrittenBy(options: object): string[] {
  const { claim, keys } = (options as { wpgSigned?: { claim?: unknown; keys?: unknown } }).wpgSigned ?? {};
  return isReferee() && claim !== ownClaim && Array.isArray(keys) ? keys.map(String) : [];
}

/** A tab that has lost its claim says so once its last write has landed. */
async function standDown(): Promise<void> {
  if (!ownClaim || setting("referee") === ownClaim) return;
  const relieved = ownClaim;
  ownClaim = null;
  await changeSettings({ relieved });
}

export function watchClaim(queue: Queue): void {
  onSettingChange((key) => {
    if (key !== "referee" || setting("referee") === ownClaim) return;
    earlierClaim = setting("referee");
    if (ownClaim) inBackground(queue.add(standDown));
  });
}

async function handover(): Promise<void> {
  const deadline = Date.now() + LONGEST_HANDOVER_MS;
  while (isReferee() && setting("relieved") !== earlierClaim && Date.now() < deadline) await delay(POLL_MS);
}

/** A second claim would wait behind the first, and on a tab that then stalls would take the duty back long after it was meant. */
let claiming: Promise<void> | null = null;

/** Makes this tab the referee, if it is the active GM's, and then runs `takeOver` ahead of any other job. */
export async function claim(queue: Queue, takeOver: () => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || isNewerWorld()) return;
  const take = async (): Promise<void> => {
    if (!game.user.isActiveGM || isReferee()) return;
    earlierClaim = setting("referee");
    ownClaim = foundry.utils.randomID();
    await changeSettings({ referee: ownClaim });
    await handover();
    await takeOver();
  };
  await (claiming ??= queue.add(take).finally(() => (claiming = null)));
}
