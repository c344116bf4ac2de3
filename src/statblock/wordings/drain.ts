import { type Family, phrase } from "./family.ts";
import { onHit, saveOf } from "./shapes.ts";

/** One level is the usual drain, but each game gives these two, and often without saying so in the block. */
const DRAIN_MORE = /spect(?:re|er)|vampire(?! spawn)|demon|devil/i;

export const DRAIN: Family = {
  name: "drain",
  about:
    /(?:energy|level|life)[ -]drain|drains? life|loses? (?:\d|a) (?:[a-z]+ )?levels?|drains? (?:\d |a )?(?:[a-z]+ ){0,2}levels?|negative levels?|\d levels? (?:drain|per hit)/,
  doubtedBy: /(?<!no )\bsave\b|\b(?:chance|unless|only|instead)\b/,
  unplayed: [
    phrase`(?:a|any) [a-z ]{1,20} (?:drained of all levels|slain by|killed by|reduced to level 0).{1,160}`,
    phrase`a character xp is reduced.{1,80}`,
    phrase`the dc is \d\d? for the fortitude save to remove a negative level`,
    phrase`for each such negative level.{1,80}`,
  ],
  first: [phrase`this incurs a loss of \d hit di(?:e|ce) of hp, as well as all other benefits[a-z .,()]{1,90}`],
  phrases: [
    phrase`(?<levels>\d) (?:(?:experience|negative|life|energy) ){0,2}levels?(?: \(or hit di(?:e|ce)\))?`,
    phrase`(?<double>)double`,
    phrase`(?<single>)a (?:negative )?level`,
  ],
  words:
    "lost steals saps energy level levels life experience drain drains drained draining lose loses gain gains permanently per incorporeal",
  make(facts, setting) {
    const printed = facts.number("levels") ?? (facts.has("double") ? 2 : facts.has("single") ? 1 : undefined);
    const levels = printed ?? (DRAIN_MORE.test(setting.name) ? undefined : facts.assume(1));
    const save = saveOf(facts, setting, "death");
    return levels && save ? { ability: { ...onHit(facts), ...save, effects: [{ type: "drain", levels }] } } : null;
  },
};
