import { CONDITION_NAMES } from "../../rules/game/rulebook.ts";
import { ConditionSchema } from "../../rules/game/schemas.ts";
import type { Condition, ConditionName } from "../../rules/model/condition.ts";
import { documentId } from "../core/document-id.ts";
import { t } from "../core/i18n.ts";
import { readStoredJson } from "../core/stored-json.ts";
import { SYSTEM_ID, systemPath } from "../core/system.ts";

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
