import { Referee } from "../../referee/referee.ts";
import { hasCard } from "../cards/card.ts";
import { hasRequest, requestOf } from "../cards/request.ts";
import { inBackground } from "../core/i18n.ts";
import { migrateWorld } from "../migrations/migrate.ts";
import { assertReferee, claim, isReferee } from "./claim.ts";
import { HOST } from "./host.ts";

/** After this long, a request that nobody has taken up means that the referee's tab has closed. */
const PATIENCE_MS = 8000;

/** Every tab has one, and one tab's is on duty. */
export const referee = new Referee(HOST);

/** The tab in which the active GM is working becomes the referee. */
export function becomeReferee(): void {
  inBackground(
    claim(referee.queue, async () => {
      await referee.queue.guarded(() => migrateWorld(assertReferee));
      await referee.takeOver();
    }),
  );
}

export function onMessage(message: ChatMessage.Implementation): void {
  const id = message.id ?? "";
  if (!game.user.isActiveGM || !hasRequest(message)) return;
  inBackground(referee.hear(id));
  if (isReferee()) return;
  setTimeout(() => {
    if (game.messages.has(id) && requestOf(message) && !hasCard(message)) becomeReferee();
  }, PATIENCE_MS);
}
