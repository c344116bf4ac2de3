import { inBackground, pinNotice, t } from "../core/i18n.ts";
import { Lazy } from "../core/lazy.ts";
import type { Office } from "./office.ts";

const OFFICE = new Lazy(async () => new (await import("./office.ts")).Office());
let hasWarned = false;

/** Once, since every hook would otherwise say it again. */
function warnOfNoReferee(error: unknown): null {
  if (hasWarned) return null;
  hasWarned = true;
  console.error(error);
  pinNotice(t("Notice.refereeNotFetched"), "warn");
  return null;
}

/** Only the active GM can be on duty. What comes while the referee is being fetched waits for it, and keeps its order. */
export async function inOffice(job: (office: Office) => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM) return;
  const office = OFFICE.now ?? (await OFFICE.load().catch(warnOfNoReferee));
  if (office) await job(office);
}

/** Any GM may have to take over at any moment. */
export function fetchRefereeIfGm(): void {
  if (game.user.isGM) OFFICE.load().catch(warnOfNoReferee);
}

/** The tab in which the active GM is working becomes the referee. */
export function becomeReferee(): void {
  inBackground(inOffice((office) => office.claimDuty()));
}
