import type { Condition } from "../../rules/model/condition.ts";
import { documentId } from "../core/document-id.ts";
import { SYSTEM_ID } from "../core/system.ts";
import { conditionLabel } from "./conditions.ts";
import { OWN_WRITE } from "./sheets.ts";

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
