/** What holds on after a hit, and sucks or squeezes. */
import type { Effect } from "../../rules/model/ability.ts";
import { type Family, phrase } from "./family.ts";
import { harmOf, onHit } from "./shapes.ts";

export const CLING: Family = {
  name: "cling",
  about: /blood[ -]?(?:drain|suck)|(?:drain|suck)s? (?:[a-z]+ )?blood|constrict|\battach(?:es)?\b/,
  unplayed: [phrase`(?:until|detaches (?:if|when)) [a-z ,]{1,60}`],
  phrases: [phrase`(?<atOnce>)immediately and(?: on)?`, phrase`(?<each>)per round`],
  words:
    "blood drain drains draining suck sucks sucking attach attaches attached itself locks hangs grabs grips sticks latches clings onto holds " +
    "constrict constricts constriction constricting wraps coils around begins squeeze squeezes squeezing after thereafter damage",
  make(facts) {
    const each = harmOf(facts);
    if (!each || !facts.has("each")) return null;
    const first: Effect[] = facts.has("atOnce") ? [{ type: "damage", ...each }] : [];
    return { ability: { ...onHit(facts), effects: [...first, { type: "condition", condition: "seized", each }] } };
  },
};
