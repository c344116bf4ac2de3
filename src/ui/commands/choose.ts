import { t } from "../../foundry/i18n.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { targetIds } from "../../foundry/world/targets.ts";
import { sideOf } from "../../rules/base/condition-effects.ts";
import type { Question } from "../../rules/dice.ts";
import { type Creature, has } from "../../rules/model/creature.ts";
import { isCarried, type Power } from "../../rules/model/item.ts";
import type { Id } from "../../rules/model/values.ts";
import { ask, button } from "./dialogs.ts";

export function powerOf(owner: Creature | undefined, id: Id | undefined): Power | undefined {
  const item = owner?.items.find((candidate) => candidate.id === id);
  return item && !isCarried(item) ? item : undefined;
}

/** Only a guess, to put the likely targets first. */
export function isMeantFor({ effect }: Power, by: Creature, other: Creature): boolean {
  const isHarmful = effect.damage !== "" || effect.save !== null;
  const isKind = effect.healing !== "" || effect.ends.length > 0;
  return isHarmful === isKind || isKind === (sideOf(by) === sideOf(other));
}

/** Lists everyone whom this user can see, for a spell's targets or the undead that a cleric faces. Null if given up. */
export async function chooseCreatures({ ask: what, by, item }: Question): Promise<Id[] | null> {
  const { bodies, situation, combat } = readStage([by]);
  const chooser = situation.creatures.get(by);
  const spell = powerOf(chooser, item);
  const targeted = targetIds();
  const options = [...bodies.values()]
    .flatMap((body) => {
      const creature = situation.creatures.get(body.id);
      const likeness = likenessOf(body, combat);
      const isSeen = game.user.isGM || (!likeness.hidden && body.token?.object?.isVisible !== false);
      if (!creature || !isSeen || has(creature, "dead") || (what === "undead" && !creature.undead)) return [];
      const isLikely = !spell || !chooser || isMeantFor(spell, chooser, creature);
      return { value: body.id, label: nameFor(likeness), chosen: isLikely && targeted.includes(body.id), isLikely };
    })
    .toSorted((a, b) => Number(b.isLikely) - Number(a.isLikely));
  const field = {
    name: "who",
    label: t(`Question.${what}.list`),
    ...(spell?.targets === "one" ? { one: options } : { many: options }),
  };
  const answers = await ask({ title: "Press.choose", fields: [field], buttons: [button("done", "Ask.done")] });
  return answers?.all("who") ?? null;
}
