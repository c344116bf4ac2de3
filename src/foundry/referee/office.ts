/** The referee proper, which only a GM's client fetches. Everything else reaches it through `duty.ts`. */
import { Referee } from "../../referee/referee.ts";
import { migrateWorld } from "../migrations/migrate.ts";
import { assertReferee, claim, watchClaim } from "./claim.ts";
import { HOST } from "./host.ts";

export interface Office {
  readonly referee: Referee;
  readonly claimDuty: () => Promise<void>;
}

/** Every GM's tab has one, and one tab's is on duty. */
export function openOffice(): Office {
  const referee = new Referee(HOST);
  watchClaim(referee.queue);
  const takeOver = async (): Promise<void> => {
    await referee.queue.guarded(() => migrateWorld(assertReferee));
    await referee.takeOver();
  };
  return { referee, claimDuty: () => claim(referee.queue, takeOver) };
}
