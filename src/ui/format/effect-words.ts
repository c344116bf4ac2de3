/** What befalls a creature, as clauses that follow its name: "takes 2d6 fire damage", "falls asleep for 4d4 turns". */
import { hasString, t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { baseOf } from "../../rules/base/games.ts";
import { isD20Save, saveInBase } from "../../rules/mechanics/saves.ts";
import type { Ability, Effect, EffectOf } from "../../rules/model/ability.ts";
import { amountWords, spanWords } from "./formula-words.ts";
import { grantClauses, regenerationSentences } from "./grant-words.ts";
import { signed } from "./numbers.ts";
import { counted } from "./counted.ts";
import { listed, wordName } from "./words.ts";

export type Save = NonNullable<Ability["save"]>;
type Harm = Pick<EffectOf<"damage">, "formula" | "damageType">;

export function conditionName(name: string): string {
  return /^\w+$/.test(name) && hasString(`Condition.${name}`) ? t(`Condition.${name}`) : name || "…";
}

/** "2d6 fire damage" */
export function harmWords({ formula, damageType }: Harm): string {
  const kind = damageType ? t("Sentence.typedDamage", { type: wordName(damageType) }) : t("Sentence.damage");
  const amount = amountWords(formula);
  if (/^\s*@hp\s*$/i.test(formula)) return t("Sentence.harm.equal", { kind, amount });
  return t(formula.includes("@") ? "Sentence.harm.reckoned" : "Sentence.harm.plain", { kind, amount });
}

export function lasting(clause: string, lasts = ""): string {
  return lasts.trim() ? t("Sentence.lasting", { clause, span: spanWords(lasts) }) : clause;
}

function becomes({ condition, label, grants = {}, amount }: EffectOf<"condition">): string {
  if (condition === "custom") {
    const granted = listed(grantClauses(grants));
    return granted || t("Sentence.becomes.custom", { label: label ?? t("Condition.custom") });
  }
  if (condition === "mirrored")
    return t("Sentence.becomes.mirrored", { images: amountWords(amount ?? "1", (count) => counted(count, "image")) });
  const clause =
    /^\w+$/.test(condition) && hasString(`Sentence.becomes.${condition}`)
      ? t(`Sentence.becomes.${condition}`)
      : t("Sentence.is", { condition: conditionName(condition).toLowerCase() });
  return amount === undefined ? clause : t("Sentence.aside", { clause, aside: amountWords(amount) });
}

function conditionClause(effect: EffectOf<"condition">): string {
  const { condition, label, grants = {}, lasts } = effect;
  const clause = lasting(becomes(effect), lasts);
  const isNamedAlready = condition === "custom" && !grantClauses(grants).length;
  return label && !isNamedAlready ? t("Sentence.labelled", { clause, label }) : clause;
}

export function curedWords({ conditions = [], nature }: EffectOf<"cure">): string {
  const all = nature ? [t("Sentence.allOf", { nature: wordName(nature) })] : [];
  return listed([...conditions.map(wordName), ...all]) || "…";
}

export function pointsWords({ formula, score }: EffectOf<"abilityDamage">): string {
  return amountWords(formula, (amount) => `${amount} ${t(`Sheet.abbreviation.${score}`)}`);
}

function lightClause({ radius, lasts, fuel, worn }: EffectOf<"light">): string {
  const clause = lasting(t(worn ? "Sentence.does.wornLight" : "Sentence.does.light", { radius }), lasts);
  return fuel ? t("Sentence.fuelled", { clause, fuel }) : clause;
}

function plainClause(effect: Effect): string {
  switch (effect.type) {
    case "damage":
      return t("Sentence.does.damage", { harm: harmWords(effect) });
    case "healing":
      return t("Sentence.does.healing", { points: amountWords(effect.formula, (each) => counted(each, "hitPoint")) });
    case "condition":
      return conditionClause(effect);
    case "cure":
      return t("Sentence.does.cure", { words: curedWords(effect) });
    case "drain":
      return t("Sentence.does.drain", { levels: counted(effect.levels, "level") });
    case "abilityDamage":
      return lasting(t("Sentence.does.abilityDamage", { points: pointsWords(effect) }), effect.lasts);
    case "raise":
      return effect.nature ? t("Sentence.does.revive", { nature: wordName(effect.nature) }) : t("Sentence.does.raise");
    case "light":
      return lightClause(effect);
    case "dispel":
      return t("Sentence.does.dispel");
    case "grant":
      return listed(grantClauses(effect.grants)) || "…";
    case "regenerate":
      return t("Sentence.does.regenerate", { points: counted(effect.amount, "hitPoint") });
    case "bane":
      return t("Sentence.does.bane", { plus: signed(effect.plus) });
  }
}

/** With the limits that are the effect's own. */
export function qualified(clause: string, { fromLevel, maxHitDice }: Effect): string {
  const limits = [
    ...(fromLevel === undefined ? [] : [t("Sentence.fromLevel", { level: fromLevel })]),
    ...(maxHitDice === undefined ? [] : [t("Sentence.ifWeak", { hitDice: counted(maxHitDice, "hitDie") })]),
  ];
  return limits.length ? t("Sentence.aside", { clause, aside: limits.join(", ") }) : clause;
}

/** Says once what several effects say alike, as the darts of a magic missile do. */
export function gathered(effects: readonly Effect[], say: (effect: Effect) => string): string[] {
  const alike = new Map<string, { effect: Effect; count: number }>();
  for (const effect of effects) {
    const key = qualified(say(effect), effect);
    alike.set(key, { effect, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()].map(({ effect, count }) => {
    const clause = say(effect);
    return qualified(
      count > 1 ? t(count > 2 ? "Sentence.times" : "Sentence.twice", { clause, count }) : clause,
      effect,
    );
  });
}

function clauses(effects: readonly Effect[], say = plainClause): string {
  return listed(gathered(effects, say));
}

/** `key` is of a string that takes the name that the save has in this world's game. */
export function saveWords(key: string, { save, modifier, dc }: Save): string {
  const rules = worldRules();
  const clause = t(key, { save: t(`Save.${saveInBase(rules, save)}`) });
  const modified = modifier ? t("Sentence.modified", { clause, modifier: signed(modifier) }) : clause;
  return dc === undefined || !baseOf(rules).usesDcs ? modified : t("Sentence.dc", { clause: modified, dc });
}

function savesClause(save: Save): string {
  return saveWords(
    isD20Save(saveInBase(worldRules(), save.save)) ? "Sentence.makesSave" : "Sentence.savesAgainst",
    save,
  );
}

/** What follows the subject, to the end of the sentence or, where a save has two outcomes, of the next two. */
export function fate(effects: readonly Effect[], save: Save | undefined): string {
  if (!save) return clauses(effects);
  const saves = savesClause(save);
  const those = (...kinds: string[]): Effect[] => effects.filter(({ onSave = "none" }) => kinds.includes(onSave));
  const [negated, regardless] = [clauses(those("none")), clauses(those("full"))];
  if (!those("half", "only").length) {
    const resisted = negated ? t("Sentence.savesOr", { saves, fate: negated }) : saves;
    return regardless ? t("Sentence.regardless", { regardless, resisted }) : resisted;
  }
  if (those("half").length === effects.length) return t("Sentence.savesForHalf", { fate: clauses(effects), saves });
  const failing = clauses(those("none", "half", "full"));
  const saving = clauses(those("half", "full", "only"), (effect) =>
    effect.onSave === "half" ? t("Sentence.halved", { clause: plainClause(effect) }) : plainClause(effect),
  );
  return t(failing ? "Sentence.eitherWay" : "Sentence.onlySaving", { saves, failing, saving });
}

function conditionSentences(effect: EffectOf<"condition">, isAlone: boolean): string[] {
  const { condition, label, grants = {}, each, later } = effect;
  const what = isAlone ? t("Sentence.that") : t("Sentence.quoted", { name: label ?? conditionName(condition) });
  const meanwhile = [
    ...(condition === "custom" ? [] : grantClauses(grants)),
    ...(each ? [t("Sentence.eachRound", { harm: harmWords(each) })] : []),
  ];
  const sentences = meanwhile.length ? [t("Sentence.meanwhile", { what, fate: listed(meanwhile) })] : [];
  if (!later) return sentences;
  const follows = t("Sentence.later", { what, fate: fate(later.effects, later.save) || "…" });
  return [...sentences, follows, ...afterwords(later.effects)];
}

/** What the effects have to add that no clause could hold. */
export function afterwords(effects: readonly Effect[]): string[] {
  const isAlone = effects.filter(({ type }) => type === "condition").length === 1;
  return effects.flatMap((effect) => {
    if (effect.type === "condition") return conditionSentences(effect, isAlone);
    if (effect.type === "regenerate") return regenerationSentences(effect);
    if (effect.type !== "abilityDamage" || !effect.fatal) return [];
    return t("Sentence.fatal", { score: t(`Sheet.abbreviation.${effect.score}`) });
  });
}
