import { BASIC_GAMES, attacksNamed, type Family, phrase } from "./family.ts";
import { harmOf } from "./shapes.ts";

const PAWS = "(?:claw|paw|arm|hand|fist|talon|slam)s?(?: attacks)?";

export const HUG: Family = {
  name: "hug",
  about: /\bhugs?\b|\brends?\b/,
  listedAs: /^(?:bear )?hug$/,
  phrases: [
    phrase`(?<both>)(?:if |when )?(?:(?:[a-z]{1,10} ){0,4}hits? (?:by|with) )?(?:both|2(?: or more)?) (?:of its )?${PAWS}(?: hit)?(?: the same (?:target|victim|opponent))?(?: in (?:the same|1|a single) round)?`,
    phrase`(?:on|with) (?:a )?(?:(?:claw|paw) (?:hit|roll) of |natural )?(?<natural>1[5-9])(?:\+| or (?:more|better|higher))`,
  ],
  words:
    "hug hugs hugged bear rend rends extra additional further more damage latches onto body tears flesh squeezes crushes",
  make(facts, setting) {
    const [harm, natural] = [harmOf(facts), facts.number("natural")];
    const isBoth =
      facts.has("both") ||
      (!natural && [...BASIC_GAMES, "basicFantasy"].includes(setting.format) && facts.assume(true));
    const named = attacksNamed(setting, new RegExp(`^$|${PAWS}`));
    const attacks = named.filter((at) => setting.attacks[at]?.count === 2);
    if (!harm || attacks.length !== 1 || isBoth === (natural !== undefined)) return null;
    const when = natural ? { natural } : { blows: 2 };
    return { ability: { trigger: "hit", when, effects: [{ type: "damage", ...harm }] }, attacks };
  },
};
