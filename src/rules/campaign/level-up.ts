import type { Action } from "../../engine/action.ts";
import { baseOf } from "../base/games.ts";
import { rollCheck } from "../mechanics/roll-check.ts";
import type { Creature } from "../model/creature.ts";
import type { Result } from "../model/events.ts";
import type { IntentOf } from "../model/intent.ts";
import { has } from "../../engine/conditions.ts";
import { abilitiesOf } from "../sheets/abilities-of.ts";
import type { CharacterData } from "../sheets/actors.ts";
import { characterNumbers, classSkillsOf, spellSlots } from "../sheets/character.ts";
import { hitPointsAt } from "../sheets/hit-points.ts";
import { classItemIn } from "../sheets/class-of.ts";
import { nextLevelXp, withLevel } from "../sheets/levels.ts";
import type { Books, Ware } from "./books.ts";
import { alter, enter } from "./counter.ts";

function rollHitPoints(action: Action, by: Creature, data: CharacterData, items: readonly Ware[]): number {
  const { dice, sides, isFull, con, fixed } = hitPointsAt(action.rules, data, items, data.level);
  let total = fixed;
  for (let die = 0; die < dice; die++)
    total += Math.max(1, isFull ? sides + con : rollCheck(action, by, "hitDie", { dice: [sides], bonus: con }).total);
  return Math.max(Math.min(1, dice), total);
}

function signed(bonus: number): string {
  return bonus < 0 ? `−${-bonus}` : `+${bonus}`;
}

/** Only what differs is told, so a number that was typed over is not. */
function tellGains(action: Action, by: string, was: CharacterData, now: CharacterData, items: readonly Ware[]): void {
  const { rules } = action;
  const tell = (what: Parameters<typeof enter>[2], from: string, to: string, words: object = {}): void => {
    if (from !== to) enter(action, by, what, { words: { ...words }, figure: `${from} → ${to}` });
  };
  const [before, after] = [characterNumbers(rules, was, items), characterNumbers(rules, now, items)];
  tell("attack", signed(before.attackBonus), signed(after.attackBonus));
  const saveText = baseOf(rules).usesDcs ? signed : String;
  for (const save of baseOf(rules).saves)
    tell(`${save}Save`, saveText(before.saves[save]), saveText(after.saves[save]));
  const slots = spellSlots(rules, was, items);
  for (const [index, count] of spellSlots(rules, now, items).entries())
    tell("slots", String(slots[index]), String(count), { level: index + 1 });
  tell("turning", String(before.turningLevel), String(after.turningLevel));
  const skills = classSkillsOf(rules, was, items);
  for (const [index, { name, kind, value }] of classSkillsOf(rules, now, items).entries()) {
    const text = (number = 0): string =>
      kind === "d20" ? signed(number) : `${number}${kind === "percent" ? "%" : ""}`;
    tell("skill", text(skills[index]?.value), text(value), { name });
  }
  const own = classItemIn(items);
  for (const { name, effects } of own ? abilitiesOf(own) : [])
    if (effects.some(({ fromLevel }) => fromLevel === now.level))
      enter(action, by, "power", { words: { name: name ?? own?.name ?? "" }, tone: "good" });
}

/** A new level gets nobody up from 0 or below: only healing does. */
export function levelUp(action: Action, books: Books, { by, level }: IntentOf<"levelUp">): Result {
  const [creature, sheet, items] = [action.creature(by), books.sheet(by), books.items(by)];
  const was = sheet?.type === "character" ? sheet.system : action.refuse({ reason: "noLevels", on: by });
  if (level !== was.level + 1) action.refuse({ reason: "notNextLevel", on: by });
  const needed = nextLevelXp(action.rules, was, items) ?? action.refuse({ reason: "topLevel", on: by });
  if (has(creature, "dead")) action.forbid({ reason: "condition", on: by, condition: "dead" });
  if (was.xp < needed) action.forbid({ reason: "tooLittleXp", on: by });

  const now = withLevel(action.rules, was, items);
  const img = classItemIn(items)?.img;
  enter(action, by, "level", { words: { level }, tone: "glory", ...(img && { img }) });
  const gained = rollHitPoints(action, creature, now, items);
  const figure = `${creature.maxHp} → ${creature.maxHp + gained}`;
  enter(action, by, "hitPoints", { figure, tone: "good" });
  creature.maxHp += gained;
  if (creature.hp > 0) creature.hp += gained;
  alter(action, creature, { level, nextLevel: now.typed.nextLevel });
  tellGains(action, by, was, now, items);
  const next = nextLevelXp(action.rules, now, items);
  if (next === null) enter(action, by, "topLevel");
  else enter(action, by, "nextLevel", { words: { level: level + 1 }, figure: next.toLocaleString("en") });
  return "done";
}
