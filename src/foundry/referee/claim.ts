import { inBackground } from "../core/i18n.ts";
import { isNewerWorld } from "../migrations/migrate.ts";
import { delay } from "../dice/rolls.ts";
import { changeSettings, onSettingChange, setting } from "../core/settings.ts";

/** How long a tab that has closed, and so will never answer, is waited for. */
const LONGEST_HANDOVER_MS = 2000;
const POLL_MS = 20;

/** One GM can be logged in twice, so the referee is a tab and not a user. Each claim has an id of its own. */
let ownClaim: string | null = null;
let earlierClaim = "";
let queue: Promise<void> = Promise.resolve();

export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === ownClaim;
}

class Relieved extends Error {}

/** Called before every write: a tab that has lost its claim stops, and the new referee finishes its work. */
export function assertReferee(): void {
  if (!isReferee()) throw new Relieved("Another tab is the referee now.");
}

function inTurn(job: () => Promise<void>): Promise<void> {
  const run = queue.then(job).catch((error: unknown) => {
    // A write that fails because the new referee made it first is no fault.
    if (!(error instanceof Relieved) && isReferee())
      inBackground(Promise.reject(error instanceof Error ? error : new Error(String(error))));
  });
  queue = run;
  return run;
}

/** One queue for intents, turn events and moves, so that two hits at once both count. Other tabs drop the job. */
export async function enqueue(job: () => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM) return;
  await inTurn(async () => {
    if (isReferee()) await job();
  });
}

/** A tab that has lost its claim says so once its last write has landed. */
async function standDown(): Promise<void> {
  if (!ownClaim || setting("referee") === ownClaim) return;
  const relieved = ownClaim;
  ownClaim = null;
  await changeSettings({ relieved });
}

export function watchClaim(): void {
  onSettingChange((key) => {
    if (key !== "referee" || setting("referee") === ownClaim) return;
    earlierClaim = setting("referee");
    if (ownClaim) inBackground(inTurn(standDown));
  });
}

async function handover(): Promise<void> {
  const deadline = Date.now() + LONGEST_HANDOVER_MS;
  while (isReferee() && setting("relieved") !== earlierClaim && Date.now() < deadline) await delay(POLL_MS);
}

/** Makes this tab the referee, if it is the active GM's, and then runs `takeOver` ahead of any other job. */
export async function claim(takeOver: () => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || isNewerWorld()) return;
  await inTurn(async () => {
    if (!game.user.isActiveGM || isReferee()) return;
    earlierClaim = setting("referee");
    ownClaim = foundry.utils.randomID();
    await changeSettings({ referee: ownClaim });
    await handover();
    await takeOver();
  });
}
