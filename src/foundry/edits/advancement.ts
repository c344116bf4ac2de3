import * as v from "valibot";
import { MAX_DICE } from "../../engine/formula.ts";
import { ABILITY_SCORES } from "../../rules/model/stature.ts";
import { attainmentOf, hitPointsFormula } from "../../rules/sheets/character.ts";
import { MOST_LEVELS } from "../../rules/sheets/entries.ts";
import { readHitDice } from "../../rules/sheets/hit-dice.ts";
import {
  type LevelChange,
  type LevelGain,
  LevelGainSchema,
  standsLast,
  withLevel,
  withoutLevel,
} from "../../rules/sheets/levels.ts";
import { chosenAudience } from "../core/compat.ts";
import { asHtml, inform, t, warn } from "../core/i18n.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { worldRules } from "../core/world-rules.ts";
import { itemSheetOf, OWN_WRITE, sheetOf, sortedItems } from "../data/sheets.ts";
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
    const items = sortedItems(actor).map(itemSheetOf);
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

/** The levels that can still be taken back, the newest last. */
export function levelsGained(actor: Actor.Implementation): LevelGain[] {
  const { type, system } = sheetOf(actor);
  const gains =
    readStoredJson(v.array(LevelGainSchema), foundry.utils.getProperty(actor, `flags.${SYSTEM_ID}.levels`)) ?? [];
  const last = gains.at(-1);
  return type === "character" && last && standsLast(last, system) ? gains : [];
}

async function writeLevel(actor: Actor.Implementation, system: LevelChange, gains: LevelGain[]): Promise<void> {
  const update: object = { system, [`flags.${SYSTEM_ID}.levels`]: JSON.stringify(gains) };
  await actor.update(update, { ...OWN_WRITE } as object);
}

export async function levelUp(actor: Actor.Implementation): Promise<void> {
  const before = sheetOf(actor);
  if (before.type !== "character") return;
  const level = before.system.level + 1;
  if (level > MOST_LEVELS) {
    warn(t("Sheet.problem.level", { most: MOST_LEVELS }));
    return;
  }
  const formula = hitPointsFormula(worldRules(), before.system, sortedItems(actor).map(itemSheetOf), level);
  const hitPoints = await rollInChat(actor, formula, t("Sheet.rolled.level", { level }));
  const { type, system } = sheetOf(actor);
  // Another owner may have given the same level while the dice rolled.
  if (type !== "character" || system.level !== before.system.level) return;
  const change = withLevel(worldRules(), system, hitPoints);
  const typedXp = system.typed.nextLevel;
  await writeLevel(actor, change, [...levelsGained(actor), { level, xp: system.xp, hitPoints, typedXp }]);
  if (typedXp === null) return;
  const xp = attainmentOf(
    worldRules(),
    { ...system, typed: { ...system.typed, ...change.typed } },
    [],
    level,
  ).nextLevel;
  inform(t("Sheet.nextLevelIs", { name: actor.name, xp }));
}

/** The chat is told, since the level's roll stays there. */
export async function undoLevel(actor: Actor.Implementation): Promise<void> {
  const { type, system } = sheetOf(actor);
  const gains = levelsGained(actor);
  const last = gains.pop();
  if (type !== "character" || !last) return;
  await writeLevel(actor, withoutLevel(system, last), gains);
  await show(actor, [], t("Sheet.rolled.levelUndone", { level: last.level, hitPoints: last.hitPoints }));
}
