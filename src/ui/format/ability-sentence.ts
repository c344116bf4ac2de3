/** An ability read back in plain words. */
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { saveAgainst } from "../../rules/abilities/use.ts";
import { type Ability, type Effect, effectsOf, takesOf } from "../../rules/model/ability.ts";
import {
  afterwords,
  conditionName,
  curedWords,
  fate,
  gathered,
  harmWords,
  lasting,
  pointsWords,
  qualified,
  type Save,
  saveWords,
} from "./effect-words.ts";
import { amountWords } from "./formula-words.ts";
import { grantClauses } from "./grant-words.ts";
import { signed } from "./numbers.ts";
import { counted } from "./counted.ts";
import { capitalised, listed, wordName } from "./words.ts";

function joined(parts: readonly (string | number | false | undefined)[], between = " "): string {
  return parts.filter((part) => typeof part === "string" && part).join(between);
}

function saveOf(ability: Ability): Save | undefined {
  const { save } = ability;
  return save && { ...save, save: saveAgainst(worldRules(), ability, save.save) };
}

function hitTerms({ when = {} }: Ability): string {
  const { natural, margin, blows, charging } = when;
  const rolls = [
    ...(natural === undefined ? [] : [t(natural < 20 ? "Sentence.when.natural" : "Sentence.when.twenty", { natural })]),
    ...(margin === undefined ? [] : [t("Sentence.when.margin", { margin })]),
  ];
  return joined([
    listed(rolls, "or"),
    charging && t("Sentence.when.charging"),
    blows && t("Sentence.when.blows", { blows }),
  ]);
}

function occasion(ability: Ability): string {
  const { trigger, when, touch } = ability;
  const chance = when?.chance && t("Sentence.when.chance", { chance: when.chance });
  const moment = trigger !== "use" && trigger !== "always" && t(`Sentence.on.${trigger}`);
  return joined([joined([moment, hitTerms(ability)]), chance, touch && t("Sentence.touched")], ", ");
}

function place({ area, range, trigger }: Ability): string {
  if (!area) return range === undefined ? "" : t("Sentence.within", { feet: range });
  const { shape, size, width } = area;
  const isAbout = shape === "circle" && !range;
  return joined([
    isAbout
      ? t(trigger === "use" ? "Sentence.aboutUser" : "Sentence.within", { feet: size })
      : t(`Sentence.area.${shape}`, { size }),
    width !== undefined && t("Sentence.wide", { width }),
    range && t("Sentence.away", { range }),
  ]);
}

function limits({ maxHitDice, maxSize }: Ability): string {
  return listed([
    ...(maxHitDice === undefined ? [] : [t("Sentence.upTo", { hitDice: counted(maxHitDice, "hitDie") })]),
    ...(maxSize ? [t("Sentence.noLarger", { size: t(`Sheet.choice.size.${maxSize}`).toLowerCase() })] : []),
  ]);
}

function oneOf(ability: Ability, noun: "target" | "attacker" | "creature"): string {
  const { affects = "anyone" } = ability;
  const one =
    affects === "anyone"
      ? t(`Sentence.any.${noun}`)
      : t(`Sentence.one.${affects}`, { noun: t(`Sentence.noun.${noun}`) });
  return joined([one, limits(ability)]);
}

function isChoosy(ability: Ability): boolean {
  return (ability.affects ?? "anyone") !== "anyone" || limits(ability) !== "";
}

function subject(ability: Ability): string {
  const { trigger, affects = "anyone", sides } = ability;
  const takes = takesOf(ability);
  if (takes === "self" || trigger === "always") {
    const self = t(trigger === "use" ? "Sentence.user" : trigger === "always" ? "Sentence.owner" : "Sentence.itself");
    return isChoosy(ability) && trigger !== "always"
      ? t("Sentence.ifOf", { self, kind: oneOf(ability, "creature") })
      : self;
  }
  if (takes !== "many") return joined([oneOf(ability, trigger === "struck" ? "attacker" : "target"), place(ability)]);
  const kind = t(`Sentence.kind.${affects}`, {
    noun: t(ability.area ? "Sentence.noun.creature" : "Sentence.noun.target"),
  });
  return joined([t(`Sentence.each.${sides ?? "all"}`, { kind }), limits(ability), place(ability)]);
}

function baneSentences(ability: Ability): string[] {
  return effectsOf(ability, "bane").map((effect) => {
    const clause = t("Sentence.bane", { plus: signed(effect.plus), kind: oneOf(ability, "creature") });
    return t("Sentence.whole", { words: qualified(clause, effect) });
  });
}

function mainSentences(ability: Ability): string[] {
  const effects = ability.effects.filter(({ type }) => type !== "bane");
  const banes = baneSentences(ability);
  if (!effects.length && banes.length) return banes;
  const [who, befalls] = [subject(ability), fate(effects, saveOf(ability))];
  const words = befalls ? t("Sentence.befalls", { who, fate: befalls }) : t("Sentence.nothing", { who });
  return [t("Sentence.whole", { words: capitalised(joined([occasion(ability), words], ", ")) }), ...banes];
}

function crowdSentences(ability: Ability): (string | false | undefined)[] {
  const { budget, alone } = ability;
  const terms = [
    ...(alone?.saveModifier ? [t("Sentence.alone.saveModifier", { modifier: signed(alone.saveModifier) })] : []),
    ...(alone?.maxHitDice === undefined
      ? []
      : [t("Sentence.alone.maxHitDice", { hitDice: counted(alone.maxHitDice, "hitDie") })]),
  ];
  return [
    takesOf(ability) === "spread" && t("Sentence.spread"),
    budget &&
      t("Sentence.budget", {
        amount: amountWords(budget.formula, (count) => counted(count, budget.of === "hitDice" ? "hitDie" : "creature")),
      }),
    alone && (terms.length ? t("Sentence.alone.terms", { terms: listed(terms) }) : t("Sentence.alone.plain")),
  ];
}

/** "On a hit, a living target saves against Paralysis or is paralysed for 2d4 turns." It begins with any name. */
export function abilitySentence(ability: Ability): string {
  const { name, trigger, cost, magic, nature, maxLevel } = ability;
  const isUsualCost = cost === undefined || cost === (trigger === "use" ? 1 : 0);
  const words = joined([
    ...mainSentences(ability),
    ...afterwords(ability.effects),
    ...crowdSentences(ability),
    nature && t(`Sentence.nature.${nature}`),
    magic && t(`Sentence.magic.${magic}`),
    maxLevel !== undefined && t("Sentence.maxLevel", { level: maxLevel }),
    !isUsualCost && (cost ? t("Sentence.cost", { uses: counted(cost, "use") }) : t("Sentence.free")),
  ]);
  return name ? t("Sentence.named", { name, words }) : words;
}

function briefEffect(effect: Effect): string {
  switch (effect.type) {
    case "damage":
      return harmWords(effect);
    case "healing":
      return t("Sentence.brief.healing", { amount: amountWords(effect.formula) });
    case "condition": {
      const { condition, label, lasts, later } = effect;
      const name = label ?? (condition === "dead" ? t("Word.dead") : conditionName(condition).toLowerCase());
      const now = lasting(name, lasts);
      return later ? t("Sentence.brief.later", { now, later: listed(gathered(later.effects, briefEffect)) }) : now;
    }
    case "cure":
      return t("Sentence.brief.cure", { words: curedWords(effect) });
    case "drain":
      return t("Sentence.brief.drain", { levels: counted(effect.levels, "level") });
    case "abilityDamage":
      return t("Sentence.brief.abilityDamage", { points: pointsWords(effect) });
    case "raise":
      return effect.nature
        ? t("Sentence.brief.revive", { nature: wordName(effect.nature) })
        : t("Sentence.brief.raise");
    case "light":
      return lasting(t("Sentence.brief.light", { radius: effect.radius }), effect.lasts);
    case "dispel":
      return t("Sentence.brief.dispel");
    case "grant":
      return listed(grantClauses(effect.grants));
    case "regenerate":
      return t("Sentence.brief.regenerate", { amount: effect.amount });
    case "bane":
      return signed(effect.plus);
  }
}

/** For a row: "90 ft cone: 6d6 fire damage (Breath save for half)". Blank if it has no effects. */
export function abilityBrief(ability: Ability): string {
  const { area, effects } = ability;
  const save = saveOf(ability);
  const shown = effects.filter(({ onSave }) => onSave !== "only");
  const does = gathered(shown, briefEffect).join(", ");
  if (!does) return "";
  const isBane = shown.every(({ type }) => type === "bane");
  const clause = isBane ? t("Sentence.brief.bane", { plus: does, kind: oneOf(ability, "creature") }) : does;
  const isHalved = shown.some(({ onSave }) => onSave === "half");
  const aside = joined(
    [
      hitTerms(ability),
      ability.when?.chance && t("Sentence.when.chance", { chance: ability.when.chance }),
      save && saveWords(isHalved ? "Sentence.brief.half" : "Sentence.brief.save", save),
    ],
    ", ",
  );
  const words = aside ? t("Sentence.aside", { clause, aside }) : clause;
  return area ? t("Sentence.named", { name: t(`Sentence.brief.${area.shape}`, { size: area.size }), words }) : words;
}
