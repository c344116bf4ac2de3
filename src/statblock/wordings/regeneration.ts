import { DAMAGE_TYPES } from "../../rules/model/defences.ts";
import { readWords } from "../../rules/sheets/defence-words.ts";
import { BASIC_GAMES, ENERGY, type Family, given, phrase } from "./family.ts";

const TYPE = `(?:${ENERGY}|(?:bludgeoning|blunt|slashing|piercing) weapons)`;
const TYPES = `${TYPE}(?:(?:,| and| or|, and|, or| ?/) ?${TYPE}){0,3}`;
/** In every game fire and acid stop a troll's, and nothing else kills it. Only the older ones agree on the figures. */
const TROLLS = /\btrolls?\b/i;
const TROLL = { amount: 3, delay: 3, stoppedBy: "fire, acid" };

export const REGENERATION: Family = {
  name: "regeneration",
  about: /regenerat|fast healing/,
  alteredBy: /(?:not|never|prevents?|stops?) (?:[a-z]+ ){0,2}regenerat/,
  unplayed: [
    phrase`^if reduced to 0 hp.{1,200}`,
    phrase`(?<rises>)if (?:killed|slain)(?: \(0 hp\))?, [a-z ]{1,40} again in [\dd]{1,5} rounds`,
    phrase`(?<limbs>)(?:if )?[a-z ]{1,25} loses (?:a limb|part of its body).{1,140}`,
  ],
  phrases: [
    phrase`(?:starting |beginning )?(?<delay>\d) rounds after (?:[a-z]{1,6} ){1,3}(?:damaged|hit|hurt|wounded|injured)`,
    phrase`after (?<delay>\d) rounds`,
    phrase`(?<amount>\d\d?)(?: hp| damage)?(?: back)?(?: at the (?:start|end|beginning) of)? per round`,
    phrase`(?<fast>)fast healing (?<amount>\d\d?)`,
    phrase`(?<=^regeneration )(?<amount>\d\d?)$`,
    phrase`(?<mortal>)(?:[as][so] long as|while) it (?:is alive|lives|has at least 1 hp)`,
    phrase`(?<limbs>)(?:(?:severed|lost) limbs (?:reattach|regrow|grow back|rejoin)|(?:reattach|regrow)s? (?:the )?(?:severed|lost) [a-z]+[a-z ]{0,50})`,
    phrase`(?<rises>)(?:only (?<stoppedBy>${TYPES}) (?:can |will )?(?:kills?|destroys?))`,
    phrase`(?<rises>)only (?:be )?(?:killed|slain|destroyed) by (?<stoppedBy>${TYPES})`,
    phrase`(?<rises>)(?:the )?only way to (?:permanently )?kill|(?<returns>)return from death`,
    phrase`(?:but )?(?:can ?not|does not|do not|will not|never) (?:regenerates?|heals?|regains?) (?:damage |wounds )?(?:from |(?:caused|done|dealt) by )?(?:(?:these|those|them|either)(?: sources)?|(?<stoppedBy>${TYPES})(?: damage)?)`,
    phrase`(?:except|but not|not|unless|stopped by|prevented by)(?: for| from| by)?(?: (?:the )?damage (?:came |comes |is |was )?from)? (?<stoppedBy>${TYPES})(?: damage)?`,
    phrase`(?<stoppedBy>${TYPES})(?: damage| wounds)? (?:deals? normal damage|(?:can ?not|does not|do not|is not) (?:be )?(?:regenerated?|heal(?:ed)?)|(?:stops?|prevents?) (?:it|this|regeneration))`,
    phrase`^(?<stoppedBy>${TYPES})$`,
  ],
  words:
    "regeneration regenerate regenerates regenerating regain regains regaining gain gains heal heals start starts begins damaged wounded rate recover recovers back damage hp permanently good",
  make(facts, { name, format }) {
    const usual = TROLLS.test(name) ? TROLL : undefined;
    const figures = BASIC_GAMES.includes(format) || format === "adnd" ? usual : undefined;
    const printed = facts.number("amount");
    const amount = printed ?? facts.assume(figures?.amount);
    const [isFast, isMortal] = [facts.has("fast"), facts.has("mortal")];
    const stops = facts.word("stoppedBy");
    const isUsual = !stops && !isFast && !isMortal && usual !== undefined && facts.assume(true);
    const stoppedBy = [...readWords(isUsual ? TROLL.stoppedBy : (stops ?? ""), DAMAGE_TYPES).known];
    // In the d20 game nothing kills it but what stops it, so that must be known.
    const isD20 = format === "d20" && !isFast;
    if (!amount || (isD20 && !stoppedBy.length)) return null;
    const isSaidToRise = [facts.has("rises"), facts.has("returns"), isD20].includes(true);
    const isTrollish = usual !== undefined && !isSaidToRise && !isMortal && stoppedBy.length > 0;
    const rises = isSaidToRise || isTrollish;
    if (rises && !stoppedBy.length) return null;
    const effect = given({
      stoppedBy: stoppedBy.length ? stoppedBy : undefined,
      delay: facts.number("delay") ?? (isUsual || !printed ? figures?.delay : undefined),
      limbs: facts.has("limbs") || isUsual || isTrollish || undefined,
      rises: rises || undefined,
    });
    return {
      ability: { trigger: "always", effects: [{ type: "regenerate", amount, ...effect }] },
      isAssumed: isTrollish,
    };
  },
};
