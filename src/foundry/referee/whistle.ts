import { inBackground } from "../i18n.ts";
import { isNewerWorld } from "../migrations/migrate.ts";
import { changeSettings, setting } from "../settings.ts";

/** One GM can be logged in twice, so the referee is a tab and not a user. */
let tabId: string | undefined;
let queue: Promise<void> = Promise.resolve();

function thisTab(): string {
  return (tabId ??= foundry.utils.randomID());
}

export function isReferee(): boolean {
  return game.user.isActiveGM && setting("referee") === thisTab();
}

class Relieved extends Error {}

/** Called before every write: a tab that has lost the whistle stops, and the new referee finishes its work. */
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

/** Makes this tab the referee, if it is the active GM's, and then runs `takeOver` ahead of any other job. */
export async function claim(takeOver: () => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM || isReferee() || isNewerWorld()) return;
  await inTurn(async () => {
    if (!game.user.isActiveGM || isReferee()) return;
    await changeSettings({ referee: thisTab() });
    await takeOver();
  });
}
