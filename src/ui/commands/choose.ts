import { has } from "../../engine/conditions.ts";
import type { Question } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { identityOf, isInSight, knowsItem, nameFor, showsNumbers } from "../../foundry/world/secrets.ts";
import { readSnapshot, type WorldSnapshot } from "../../foundry/world/snapshot.ts";
import { snapshotToPickFrom, targetIds } from "../../foundry/world/picking.ts";
import { reachesTheDead } from "../../rules/abilities/affected.ts";
import { sideOf } from "../../rules/mechanics/condition-effects.ts";
import { type Doubt, doubtAbout, isOnWrongSide } from "../../rules/abilities/aim.ts";
import { abilityIn } from "../../rules/abilities/ability-in.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Ability, effectsOf, takesOf } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { ask, button } from "../dialogs/dialogs.ts";

/** A question about targets, with what its card has told so far and the world does not yet show. */
export interface Aiming extends Question {
  readonly told?: readonly GameEvent[];
}

/** The other doubts would say what an unidentified item does. */
const OF_ANY_ITEM: readonly Doubt["doubt"][] = ["nobody", "tooMany"];

export function abilityOf(owner: Creature | undefined, id: Id | undefined, nth?: number): Ability | undefined {
  const item = owner?.items.find((candidate) => candidate.id === id);
  return item && abilityIn(item, nth);
}

/** Two spells of one round are applied together, so the first may have slain or healed what the second is aimed at. */
function asTold({ situation }: WorldSnapshot, id: Id, told: readonly GameEvent[] = []): Creature | undefined {
  let creature = situation.creatures.get(id);
  for (const event of told) {
    if (!creature || event.on !== id) continue;
    if (event.type === "damaged" || event.type === "healed") creature = { ...creature, hp: event.hp };
    if (event.type === "died") creature = { ...creature, conditions: [{ id, name: "dead" }] };
  }
  return creature;
}

/** Why the user may not mean these targets, in a sentence; blank if there is no reason to ask. */
export function doubtText({ ask: what, by, item, ability: nth, told }: Aiming, ids: readonly Id[]): string {
  if (what === "undead") return ids.length ? "" : t("Doubt.noUndead");
  const snapshot = readSnapshot([by, ...ids]);
  const user = snapshot.situation.creatures.get(by);
  const ability = abilityOf(user, item, nth);
  const isDrunk = user?.items.some(({ id, type }) => id === item && type === "potion") === true;
  const identity = ({ id }: Creature): ReturnType<typeof identityOf> | undefined => {
    const participant = snapshot.participants.get(id);
    return participant && identityOf(participant, snapshot.combat);
  };
  const targets = ids.flatMap((id) => asTold(snapshot, id, told) ?? []);
  const isKnown = (target: Creature): boolean => showsNumbers(identity(target));
  const found = user && ability && doubtAbout(RULEBOOK, { ability, isDrunk }, user, targets, isKnown);
  const means = snapshot.participants.get(by)?.actor.items.get(item ?? "");
  if (!found || !means || (!knowsItem(means) && !OF_ANY_ITEM.includes(found.doubt))) return "";
  // An area takes whoever stands in it, and its list has already marked the friends.
  if (ability.area && (found.doubt === "harmsFriend" || found.doubt === "helpsFoe")) return "";
  return t(`Doubt.${found.doubt}`, {
    item: means.name,
    names: found.about
      .flatMap((target) => identity(target) ?? [])
      .map(nameFor)
      .join(", "),
  });
}

/** Lists everyone whom this user can see, the likely first. Null if given up. */
async function pick(
  { ask: what, by, item, ability: nth, told }: Aiming,
  ticked: readonly Id[],
  text: string,
): Promise<Id[] | null> {
  const snapshot = snapshotToPickFrom([by, ...ticked]);
  const chooser = snapshot.situation.creatures.get(by);
  const spell = abilityOf(chooser, item, nth);
  const means = snapshot.participants.get(by)?.actor.items.get(item ?? "");
  const known = means && knowsItem(means) ? spell : undefined;
  const raises = spell !== undefined && reachesTheDead(spell);
  // A cure that also revives those who died of its poison is mostly for the living.
  const isForTheDead = spell && effectsOf(spell, "raise").some(({ nature }) => !nature);
  const options = [...snapshot.participants.values()]
    .flatMap((participant) => {
      const creature = asTold(snapshot, participant.id, told);
      if (
        !creature ||
        !isInSight(participant, snapshot.combat) ||
        (has(creature, "dead") && !raises) ||
        (what === "undead" && !creature.profile.undead)
      )
        return [];
      const isLikely =
        !known ||
        !chooser ||
        (isForTheDead ? has(creature, "dead") : !isOnWrongSide(RULEBOOK, known, chooser, creature));
      const name = nameFor(identityOf(participant, snapshot.combat));
      const isFriendInArea = spell?.area && chooser && sideOf(chooser) === sideOf(creature);
      const label = has(creature, "dead") ? t("Aim.dead", { name }) : isFriendInArea ? t("Aim.friend", { name }) : name;
      const chosen = (isLikely || spell?.area !== undefined) && ticked.includes(participant.id);
      return { value: participant.id, label, chosen, isLikely };
    })
    .toSorted((a, b) => Number(b.isLikely) - Number(a.isLikely));
  // A list that opened on its first name would spend the spell on that creature at a press of Enter.
  const nobody = { value: "", label: t("Ask.nobody") };
  const field = {
    name: "who",
    label: spell?.area ? t("Aim.whoIsInside") : t(`Question.${what}.list`),
    ...(spell && takesOf(spell) === "one" ? { one: [nobody, ...options] } : { many: options }),
  };
  const answers = await ask({ title: "Press.choose", text, fields: [field], buttons: [button("done", "Ask.done")] });
  return answers?.all("who").filter(Boolean) ?? null;
}

/** The targets proposed, unless they are in doubt and the user picks others. Null if given up. */
export async function confirmTargets(aiming: Aiming, proposed: readonly Id[]): Promise<readonly Id[] | null> {
  const text = doubtText(aiming, proposed);
  if (!text) return proposed;
  const buttons = [button("choose", "Ask.chooseOthers"), button("anyway", "Ask.anyway")];
  const answers = await ask({ title: "Ask.doubtTitle", text, buttons });
  if (answers?.button === "anyway") return proposed;
  return answers && chooseCreatures(aiming, proposed);
}

/** Asks for a spell's targets, or the undead that a cleric faces. Null if given up. */
export async function chooseCreatures(
  aiming: Aiming,
  ticked: readonly Id[] = targetIds(),
  why = "",
): Promise<readonly Id[] | null> {
  const picked = await pick(aiming, ticked, why);
  return picked && confirmTargets(aiming, picked);
}
