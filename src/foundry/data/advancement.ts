import { ABILITIES, ABILITY_DICE } from "../../rules/base/abilities.ts";
import { MAX_DICE } from "../../rules/formula.ts";
import { hitPointsFormula } from "../../rules/sheets/character.ts";
import { readHitDice } from "../../rules/sheets/hit-dice.ts";
import { chosenAudience } from "../compat.ts";
import { asHtml, t, warn } from "../i18n.ts";
import { worldPackets } from "../packets.ts";
import { sheetOf, updateActor } from "./sheets.ts";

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
export async function rollAbilities(actor: Actor.Implementation): Promise<void> {
  const rolled = [];
  for (const ability of ABILITIES) rolled.push({ ability, roll: await new Roll(ABILITY_DICE).evaluate() });
  const scores = rolled.map(({ ability, roll }) => `${t(`Sheet.abbreviation.${ability}`)} ${roll.total}`).join(", ");
  await show(
    actor,
    rolled.map(({ roll }) => roll),
    t("Sheet.rolled.abilities", { scores }),
  );
  await updateActor(actor, { abilities: Object.fromEntries(rolled.map(({ ability, roll }) => [ability, roll.total])) });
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
    const levels = Array.from({ length }, (_, index) => hitPointsFormula(worldPackets(), system, index + 1));
    return rollInChat(actor, levels.join(" + "), t("Sheet.rolled.hitPoints", { level: length }));
  }
  return null;
}

/** Neither this nor a new level gets anyone up from 0 or below: only healing does. */
export async function rollHitPoints(actor: Actor.Implementation): Promise<void> {
  const max = await newHitPoints(actor);
  if (max !== null)
    await updateActor(actor, { hp: { max, ...(sheetOf(actor).system.hp.value > 0 && { value: max }) } });
}

export async function levelUp(actor: Actor.Implementation): Promise<void> {
  const { type, system } = sheetOf(actor);
  if (type !== "character") return;
  const level = system.level + 1;
  const formula = hitPointsFormula(worldPackets(), system, level);
  const gain = await rollInChat(actor, formula, t("Sheet.rolled.level", { level }));
  const { value, max } = sheetOf(actor).system.hp;
  await updateActor(actor, { level, hp: { max: max + gain, ...(value > 0 && { value: value + gain }) } });
}
