import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";
import { ConditionSchema } from "../../rules/game/schemas.ts";
import type { Condition, ConditionName } from "../../rules/model/condition.ts";
import { t } from "../core/i18n.ts";
import { documentId, readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID, systemPath } from "../core/system.ts";
import { OWN_WRITE } from "./sheets.ts";

/** v14 draws an effect with no duration on a token only when it is told to. */
const ALWAYS_SHOWN = 2;

export function conditionIcon(name: ConditionName): string {
  return systemPath(`icons/conditions/${name}.svg`);
}

export function conditionLabel({ name, label }: Pick<Condition, "name" | "label">): string {
  return label?.length ? label : t(`Condition.${name}`);
}

/** Ours has the id of core's invisibility, which really changes vision. */
export function registerStatusEffects(): void {
  CONFIG.statusEffects = CONDITION_NAMES.map((id) => ({
    id,
    name: `WPG.Condition.${id}`,
    img: conditionIcon(id),
    showIcon: ALWAYS_SHOWN,
  }));
}

/** An effect toggled from the token's HUD has none of our flags, and so no clock. */
function conditionOfEffect(effect: ActiveEffect.Implementation): Condition | null {
  if (effect.disabled) return null;
  const name = CONDITION_NAMES.find((candidate) => effect.statuses.has(candidate));
  return (
    readStoredJson(ConditionSchema, effect.getFlag(SYSTEM_ID, "condition")) ??
    (name && effect.id ? { id: effect.id, name } : null)
  );
}

export function conditionsOf(actor: Actor.Implementation): Condition[] {
  return actor.effects.contents.flatMap((effect) => conditionOfEffect(effect) ?? []);
}

async function effectData(condition: Condition): Promise<ActiveEffect.CreateData> {
  // Core sets whatever the running generation needs for the token to show the icon.
  const effect = await ActiveEffect.implementation.fromStatusEffect(condition.name);
  const flags = {
    [SYSTEM_ID]: { condition: JSON.stringify(condition) },
    ...(condition.name === "dead" && { core: { overlay: true } }),
  };
  return { ...effect.toObject(), _id: documentId(condition.id), name: conditionLabel(condition), flags };
}

export async function addConditions(
  actor: Actor.Implementation,
  conditions: readonly Condition[],
  mark: object = OWN_WRITE,
): Promise<void> {
  const data = await Promise.all(conditions.filter(({ id }) => !actor.effects.has(documentId(id))).map(effectData));
  if (data.length) await actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true, ...mark });
}

export async function replaceConditions(
  actor: Actor.Implementation,
  conditions: readonly Condition[],
  mark: object = {},
): Promise<void> {
  const updates = conditions
    .filter(({ id }) => actor.effects.has(documentId(id)))
    .map((condition) => ({
      _id: documentId(condition.id),
      name: conditionLabel(condition),
      flags: { [SYSTEM_ID]: { condition: JSON.stringify(condition) } },
    }));
  if (updates.length) await actor.updateEmbeddedDocuments("ActiveEffect", updates, { ...mark });
}

/** One that somebody else removes at the same moment is no error. */
export async function removeConditions(
  actor: Actor.Implementation,
  ids: readonly string[],
  mark: object = {},
): Promise<void> {
  const present = ids.map(documentId).filter((id) => actor.effects.has(id));
  if (!present.length) return;
  try {
    await actor.deleteEmbeddedDocuments("ActiveEffect", present, { ...mark });
  } catch (error) {
    if (present.every((id) => actor.effects.has(id))) throw error;
    await removeConditions(actor, ids, mark);
  }
}
