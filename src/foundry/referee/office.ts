import { Referee } from "../../referee/referee.ts";
import { hasCard } from "../cards/card.ts";
import { requestOf } from "../cards/request.ts";
import { inBackground } from "../core/i18n.ts";
import { migrateWorld } from "../migrations/migrate.ts";
import { assertReferee, claim, isReferee, watchClaim } from "./claim.ts";
import { onCombatant, onCombatEnd } from "./combat-events.ts";
import { HOST } from "./host.ts";
import { Lamplighter } from "./lamplighter.ts";
import { storeRolls, watchTheFallen } from "./stories.ts";
import { watchWorld } from "./watch.ts";

/** After this long, a request that nobody has taken up means that the referee's tab has closed. */
const PATIENCE_MS = 8000;

/** The referee at work in Foundry. Every GM's tab fetches one, through `duty.ts`, and one tab's is on duty. */
export class Office {
  readonly referee = new Referee(HOST);
  readonly #lamplighter = new Lamplighter(this.referee);

  constructor() {
    watchClaim(this.referee.queue);
    watchWorld(this.referee);
    watchTheFallen(this.referee.queue);
  }

  claimDuty(): Promise<void> {
    const { referee } = this;
    return claim(referee.queue, async () => {
      await referee.queue.guarded(() => migrateWorld(assertReferee));
      await referee.takeOver();
      await referee.queue.guarded(storeRolls);
      await referee.queue.guarded(() => this.#lamplighter.alignAll());
    });
  }

  hear(message: ChatMessage.Implementation): Promise<void> {
    const id = message.id ?? "";
    if (!isReferee())
      setTimeout(() => {
        if (game.messages.has(id) && requestOf(message) && !hasCard(message)) inBackground(this.claimDuty());
      }, PATIENCE_MS);
    return this.referee.hear(id);
  }

  onCombatant(combatant: Combatant.Implementation): Promise<void> {
    return onCombatant(this.referee, combatant);
  }

  onCombatEnd(combat: Combat.Implementation): Promise<void> {
    return onCombatEnd(this.referee, combat);
  }
}
