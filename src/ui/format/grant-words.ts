import { t } from "../../foundry/core/i18n.ts";
import type { Grants, Regeneration } from "../../rules/model/grants.ts";
import { amountWords } from "./formula-words.ts";
import { acText, signed } from "./numbers.ts";
import { counted } from "./counted.ts";
import { listed, wordList } from "./words.ts";

const BONUSES = ["attack", "damage", "saves", "morale", "initiative", "missileAttack", "acAgainstLarge"] as const;

/** "+1 to hit", and whatever else can follow "has". */
function bonusWords(grants: Grants): string[] {
  const { ac, leastAc, leastMissileAc } = grants;
  return [
    ...BONUSES.map((key) => grants[key] && t(`Sentence.bonus.${key}`, { bonus: signed(grants[key]) })),
    ac && t(ac > 0 ? "Sentence.bonus.betterAc" : "Sentence.bonus.worseAc", { by: Math.abs(ac) }),
    leastAc !== undefined && t("Sentence.bonus.leastAc", { ac: acText(leastAc) }),
    leastMissileAc !== undefined && t("Sentence.bonus.leastMissileAc", { ac: acText(leastMissileAc) }),
  ].filter((words) => typeof words === "string");
}

/** Each follows "it": "has +1 to hit", "is immune to fire". */
export function grantClauses(grants: Grants): string[] {
  const { extraDamage, damageTimes, magicalBlows, defenceless } = grants;
  const bonuses = bonusWords(grants);
  return [
    bonuses.length && t("Sentence.grant.bonuses", { bonuses: listed(bonuses) }),
    ...(["immunities", "halves", "resists"] as const).map(
      (key) => grants[key]?.length && t(`Sentence.grant.${key}`, { words: wordList(grants[key]) }),
    ),
    extraDamage !== undefined && t("Sentence.grant.extraDamage", { dice: amountWords(extraDamage) }),
    damageTimes !== undefined &&
      t(damageTimes === 2 ? "Sentence.grant.double" : "Sentence.grant.damageTimes", { times: damageTimes }),
    magicalBlows && t("Sentence.grant.magicalBlows"),
    defenceless && t("Sentence.grant.defenceless"),
    ...(["falseArm", "falseLeg"] as const).map((key) => grants[key] && t(`Sentence.grant.${key}`)),
    grants.infravision !== undefined && t("Sentence.grant.infravision", { feet: grants.infravision }),
    ...(["surprises", "surprisedOn"] as const).map(
      (key) => grants[key] !== undefined && t(`Sentence.grant.${key}`, { chances: grants[key] }),
    ),
  ].filter((clause) => typeof clause === "string");
}

/** What there is to say of a regeneration beyond its amount, as whole sentences. */
export function regenerationSentences({ stoppedBy = [], delay, limbs, rises }: Regeneration): string[] {
  const words = wordList(stoppedBy, "or");
  return [
    delay && t("Sentence.regeneration.delay", { span: counted(delay, "round") }),
    words && t(rises ? "Sentence.regeneration.killedOnlyBy" : "Sentence.regeneration.stoppedBy", { words }),
    rises && !words && t("Sentence.regeneration.rises"),
    limbs && t("Sentence.regeneration.limbs"),
  ].flatMap((sentence) => (sentence ? [sentence] : []));
}
