import { MAX_DICE } from "../../engine/formula.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { hitPointsFormula } from "../../rules/sheets/hit-points.ts";
import { readHitDice } from "../../rules/sheets/hit-dice.ts";
import { chosenAudience } from "../core/compat.ts";
import { asHtml, t, warn } from "../core/i18n.ts";
import { worldRules } from "../core/world-rules.ts";
import { itemSheetsOf, sheetOf } from "../data/sheets.ts";
import { type Edit, writeValues } from "./edits.ts";
import { ABILITY_DICE } from "../../rules/mechanics/ability-scores.ts";

async function show(actor: Actor.Implementation, rolls: Roll[], flavor: string): Promise<void> {
  const { whisper, blind } = chosenAudience();
  const speaker = ChatMessage.getSpeaker({ actor });
  await ChatMessage.implementation.create({ speaker, flavor: asHtml(flavor), rolls, whisper: [...whisper], blind });
}

async function rollInChat(actor: Actor.Implementation, formula: string, flavor: string): Promise<number> {
  const roll = await new Roll(formula).evaluate();
  await show(actor, [roll], flavor);
  return roll.total;
}

/** Rolls the six scores in order, on one message. */
export async function rollAbilities(actor: Actor.Implementation): Promise<Edit | null> {
  const rolled = [];
  for (const ability of ABILITY_SCORES) rolled.push({ ability, roll: await new Roll(ABILITY_DICE).evaluate() });
  const scores = rolled.map(({ ability, roll }) => `${t(`Sheet.abbreviation.${ability}`)} ${roll.total}`).join(", ");
  await show(
    actor,
    rolled.map(({ roll }) => roll),
    t("Sheet.rolled.abilities", { scores }),
  );
  return writeValues(
    actor,
    Object.fromEntries(rolled.map(({ ability, roll }) => [`abilities.${ability}`, roll.total])),
  );
}

/** Null, with a notice, if there are no dice to roll. A monster's are rolled in secret. */
async function newHitPoints(actor: Actor.Implementation): Promise<number | null> {
  const { type, system } = sheetOf(actor);
  if (type === "monster") {
    const formula = readHitDice(system.hitDice)?.formula;
    if (formula) return Math.max(1, (await new Roll(formula).evaluate({ allowInteractive: false })).total);
    warn(t("Sheet.problem.hitDice"));
  } else if (system.level > MAX_DICE) warn(t("Formula.tooManyDice"));
  else {
    const length = Math.max(1, system.level);
    const items = itemSheetsOf(actor);
    const levels = Array.from({ length }, (_, index) => hitPointsFormula(worldRules(), system, items, index + 1));
    return rollInChat(actor, levels.join(" + "), t("Sheet.rolled.hitPoints", { level: length }));
  }
  return null;
}

/** This gets nobody up from 0 or below: only healing does. */
export async function rollHitPoints(actor: Actor.Implementation): Promise<Edit | null> {
  const max = await newHitPoints(actor);
  const { value } = sheetOf(actor).system.hp;
  return max === null ? null : writeValues(actor, { "hp.value": value > 0 ? max : value, "hp.max": max });
}
