import { OPEN_FIELD } from "../../engine/situation.ts";
import { chancesOf } from "../../forecast/odds/chances.ts";
import type { OddsQuery } from "../../forecast/odds/query.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { COMMONER } from "../../rules/model/creature.ts";
import { PLAIN_WEAPON } from "../../rules/mechanics/hands.ts";

const PAUSE_MS = 20;
let passesLeft = 8;

function sparring(): OddsQuery {
  const pair = ["a", "b"].map((id, x) => ({ ...COMMONER, id, at: { x, y: 0, elevation: 0 }, items: [PLAIN_WEAPON] }));
  const creatures = new Map(pair.map((creature) => [creature.id, creature]));
  return {
    rules: worldRules(),
    situation: { actionId: "", creatures, field: OPEN_FIELD, clock: null },
    intent: { do: "attack", by: "a", target: "b", weapon: PLAIN_WEAPON.id },
  };
}

/** The engine is several times slower until the browser has compiled it, so it spars a little before the first hover. */
export function warmUp(): void {
  if (passesLeft <= 0) return;
  passesLeft--;
  setTimeout(() => {
    chancesOf(sparring(), { runs: 1000, samples: 100 });
    warmUp();
  }, PAUSE_MS);
}
