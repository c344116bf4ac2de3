import type { Referee } from "../../referee/referee.ts";
import { hasCard } from "../cards/card.ts";
import { hasRequest, requestOf } from "../cards/request.ts";
import { inBackground, pinNotice, t } from "../core/i18n.ts";
import { Lazy } from "../core/lazy.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { isReferee } from "./claim.ts";
import type { Office } from "./office.ts";

/** After this long, a request that nobody has taken up means that the referee's tab has closed. */
const PATIENCE_MS = 8000;

const OFFICE = new Lazy(async () => (await import("./office.ts")).openOffice());
let hasWarned = false;

/** Once, since every hook would otherwise say it again. */
function warnOfNoReferee(error: unknown): null {
  if (hasWarned) return null;
  hasWarned = true;
  console.error(error);
  pinNotice(t("Notice.refereeNotFetched"), "warn");
  return null;
}

/** What comes while the referee is being fetched waits for it, and keeps its order. */
async function inOffice(job: (office: Office) => Promise<void>): Promise<void> {
  if (!game.user.isActiveGM) return;
  const office = OFFICE.now ?? (await OFFICE.load().catch(warnOfNoReferee));
  if (office) await job(office);
}

/** Any GM may have to take over at any moment. */
export function fetchRefereeIfGm(): void {
  if (game.user.isGM) OFFICE.load().catch(warnOfNoReferee);
}

/** Does nothing on any client but the active GM's, since no other can be on duty. */
export function withReferee(job: (referee: Referee) => Promise<void>): Promise<void> {
  return inOffice(({ referee }) => job(referee));
}

/** The tab in which the active GM is working becomes the referee. */
export function becomeReferee(): void {
  inBackground(inOffice(({ claimDuty }) => claimDuty()));
}

export function onMessage(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  if (!game.user.isActiveGM || !hasRequest(message)) return;
  const asked = (): unknown => message.getFlag(SYSTEM_ID, "request");
  const posted = asked();
  // An edit voids a request, even one made before the referee was there to see it.
  inBackground(withReferee(async (referee) => (asked() === posted ? referee.hear(id) : undefined)));
  if (isReferee()) return;
  setTimeout(() => {
    if (game.messages.has(id) && requestOf(message) && !hasCard(message)) becomeReferee();
  }, PATIENCE_MS);
}
