/** The rules' own words, as a sentence uses them. */
import { hasString, t } from "../../foundry/core/i18n.ts";
import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "fire, cold and acid" */
export function listed(parts: readonly string[], joiner: "and" | "or" = "and"): string {
  const [last = "", ...others] = parts.toReversed();
  return others.length ? t(`Sentence.${joiner}`, { first: others.toReversed().join(", "), last }) : last;
}

/** A damage type, a nature or a condition as a thing: "fire", "sleep". Any other word is left as it is. */
export function wordName(word: string): string {
  const condition = CONDITION_NAMES.find((name) => name.toLowerCase() === word.toLowerCase());
  const key = condition ?? word;
  if (/^\w+$/.test(key) && hasString(`Word.${key}`)) return t(`Word.${key}`);
  return condition ? t(`Condition.${condition}`).toLowerCase() : word;
}

export function wordList(words: readonly string[], joiner: "and" | "or" = "and"): string {
  return listed(words.map(wordName), joiner);
}
