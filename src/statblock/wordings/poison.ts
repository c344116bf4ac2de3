import type { Ability, Effect, EffectOf } from "../../rules/model/ability.ts";
import { scoreLossesIn } from "./ability-damage.ts";
import type { Facts } from "./facts.ts";
import { DICE, type Family, phrase, SCORE, type Setting, TIME } from "./family.ts";
import { delayOf, harmOf, isHalved, onHit, outcomeOf, OUTCOMES, saveOf } from "./shapes.ts";

type Later = NonNullable<EffectOf<"condition">["later"]>["effects"];

const LOSS = String.raw`${DICE} (?:temporary )?(?:${SCORE})`;
const DOSE = String.raw`${LOSS}(?: (?:and|\+) ${LOSS})?|death|none|(?:paralysis|sleep|unconsciousness) for ${TIME}`;
const POISONED = { type: "condition", condition: "poisoned" } as const;

/** One of the d20 game's two doses. */
function doseOf(text: string): Later {
  const [, what, lasts] = /^(\w+) for (.+)/.exec(text) ?? [];
  if (lasts) return [{ type: "condition", condition: what === "paralysis" ? "paralyzed" : "asleep", lasts }];
  return text === "death" ? [{ type: "condition", condition: "dead" }] : scoreLossesIn(text);
}

/** The second dose comes a minute later with a save of its own, whatever became of the first. */
function twoDoses(facts: Facts, save: Pick<Ability, "save">): Effect[] | null {
  const both = facts.word("both");
  const [first, second] = [facts.word("first") ?? both, facts.word("second") ?? both];
  if (!first || !second) return null;
  const later = { ...save, effects: doseOf(second) };
  const clock: Effect = { ...POISONED, lasts: "1 minute", onSave: "full", later };
  return [...doseOf(first), ...(later.effects.length ? [clock] : [])];
}

function sickness(facts: Facts): Later | null {
  const attack = facts.number("toHit");
  if (!facts.has("sick") && attack === undefined) return null;
  const lasts = facts.dice("lasts");
  return lasts ? [{ ...POISONED, lasts, ...(attack && { grants: { attack } }) }] : null;
}

function oneDose(facts: Facts): Effect[] | null {
  const [harm, loss] = [harmOf(facts), facts.word("loss")];
  const onSave = (harm ?? loss) && isHalved(facts) ? { onSave: "half" as const } : {};
  const effects: Later | null = harm
    ? [{ type: "damage", damageType: "poison", ...harm, ...onSave }]
    : loss
      ? scoreLossesIn(loss).map((effect) => ({ ...effect, ...onSave }))
      : (sickness(facts) ?? [outcomeOf(facts) ?? []].flat());
  const lasts = delayOf(facts);
  if (!effects.length) return null;
  return lasts ? [{ ...POISONED, lasts, later: { effects } }] : [...effects];
}

/** Poison kills unless more is said, but for these, and in the games where each has its own effect. */
function usualDose(facts: Facts, { name, format }: Setting): Effect[] | null {
  const isOwn = format === "d20" || format === "dolmenwood" || /centipede|tarant/i.test(name);
  return isOwn || !facts.tellOnlyOfSave ? null : facts.assume([{ type: "condition", condition: "dead" }]);
}

export const POISON: Family = {
  name: "poison",
  about: /poison|venom/,
  unplayed: [phrase`(?<=(?:sick|ill) for [^:]{1,60}: )[^\d]{1,100}`],
  phrases: [
    phrase`initial and secondary damage (?<both>${DOSE})`,
    phrase`initial damage (?<first>${DOSE})[,;]? (?:and )?secondary damage (?<second>${DOSE})`,
    phrase`(?<first>${LOSS}) ?/ ?(?<second>${LOSS})`,
    phrase`(?<loss>${LOSS})(?: damage)?`,
    phrase`(?<toHit>-\d)(?: penalty)? (?:to hit|(?:to|on) attack(?:s| rolls))`,
    phrase`(?<sick>)(?:horribly |violently )?(?:sick(?:ened|ness)?|ill(?:ness)?)`,
    ...OUTCOMES,
  ],
  words:
    "poison poisons poisonous poisoned venom venomous injury injured inject injects injected delivers lose loses weak strong fangs additional extra",
  make(facts, setting) {
    const save = saveOf(facts, setting, "death", true);
    const effects = save && (twoDoses(facts, save) ?? oneDose(facts) ?? usualDose(facts, setting));
    return effects && { ability: { ...onHit(facts), nature: "poison", ...save, effects } };
  },
};
