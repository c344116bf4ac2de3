import { formulaText, readFormula } from "../../engine/formula.ts";
import type { EffectOf } from "../../rules/model/ability.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { DICE, type Family, given, phrase, SCORE, TIME } from "./family.ts";
import { onHit, saveOf } from "./shapes.ts";

const LOSS = phrase`(${DICE}) (?:temporary |permanent )?(${SCORE})`;

/** Reads `1d3 dex and 1d3 con`. */
export function scoreLossesIn(text: string): EffectOf<"abilityDamage">[] {
  return [...text.matchAll(LOSS)].flatMap(([, dice = "", name]) => {
    const [score, reading] = [ABILITY_SCORES.find((each) => each === name), readFormula(dice)];
    return score ? { type: "abilityDamage", score, formula: reading.ok ? formulaText(reading.formula) : dice } : [];
  });
}

export const ABILITY_DAMAGE: Family = {
  name: "abilityDamage",
  about: new RegExp(
    String.raw`\b(?:${SCORE}) (?:drain|damage|loss)|(?:\d|drains?) (?:temporary |permanent )?(?:${SCORE})\b(?! bonus)|\b(?:${SCORE})\b.{1,60}\b(?:recover|regain|return)`,
  ),
  unplayed: [
    phrase`^on each such successful attack, it gains \d+ temporary hp`,
    phrase`(?<fatal>)(?:if|a creature|anyone) reduced to (?:0 (?:${SCORE})|(?:${SCORE}) 0)[a-z ,]{1,40}(?:becomes|rises) [a-z ]{1,30}`,
    phrase`unlike with other kinds of ability drain[a-z ,]{1,120}`,
  ],
  phrases: [
    phrase`(?<fatal>)(?:if )?reduced to (?:0 (?:${SCORE})|(?:${SCORE}) 0)[a-z ,]{1,30}dies`,
    phrase`(?<loss>${DICE} (?:temporary |permanent )?(?:${SCORE}))`,
    phrase`(?:recover(?:s|ed)?|returns?|regained) (?:after|in) (?<lasts>${TIME})`,
    phrase`(?<score>${SCORE})`,
  ],
  words: "drain drains drained draining damage lose loses loss per time melee incorporeal permanent permanently",
  make(facts, setting) {
    const [loss] = scoreLossesIn(facts.word("loss") ?? "");
    const save = saveOf(facts, setting, "death");
    if (!loss || !save || (facts.word("score") ?? loss.score) !== loss.score) return null;
    const effect = { ...loss, ...given({ lasts: facts.dice("lasts"), fatal: facts.has("fatal") || undefined }) };
    return { ability: { ...onHit(facts), ...save, effects: [effect] } };
  },
};
