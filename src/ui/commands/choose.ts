import { has } from "../../engine/conditions.ts";
import type { Question } from "../../engine/dice.ts";
import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { identityOf, knownOf, nameFor, showsNumbers } from "../../foundry/world/secrets.ts";
import { readSnapshot, type WorldSnapshot } from "../../foundry/world/snapshot.ts";
import { targetIds } from "../../foundry/world/targets.ts";
import { doubtAbout, isOnWrongSide } from "../../rules/abilities/aim.ts";
import { abilityIn } from "../../rules/abilities/usable.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { type Ability, takesOf } from "../../rules/model/ability.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { GameEvent } from "../../rules/model/events.ts";
import { ask, button } from "../dialogs/dialogs.ts";

/** A question about targets, with what its card has told so far and the world does not yet show. */
export interface Aiming extends Question {
  readonly told?: readonly GameEvent[];
}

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
  if (!found) return "";
  return t(`Doubt.${found.doubt}`, {
    item: snapshot.participants.get(by)?.actor.items.get(item ?? "")?.name ?? "",
    names: found.about
      .flatMap((target) => identity(target) ?? [])
      .map(nameFor)
      .join(", "),
  });
}

function isSeen(participant: Participant, { combat }: WorldSnapshot): boolean {
  return game.user.isGM || (knownOf(participant, combat).presence && participant.token?.object?.isVisible !== false);
}

/** Lists everyone whom this user can see, the likely first. Null if given up. */
async function pick(
  { ask: what, by, item, ability: nth, told }: Aiming,
  ticked: readonly Id[],
  text: string,
): Promise<Id[] | null> {
  const snapshot = readSnapshot([by]);
  const chooser = snapshot.situation.creatures.get(by);
  const spell = abilityOf(chooser, item, nth);
  const options = [...snapshot.participants.values()]
    .flatMap((participant) => {
      const creature = asTold(snapshot, participant.id, told);
      if (
        !creature ||
        !isSeen(participant, snapshot) ||
        has(creature, "dead") ||
        (what === "undead" && !creature.profile.undead)
      )
        return [];
      const isLikely = !spell || !chooser || !isOnWrongSide(RULEBOOK, spell, chooser, creature);
      const label = nameFor(identityOf(participant, snapshot.combat));
      return { value: participant.id, label, chosen: isLikely && ticked.includes(participant.id), isLikely };
    })
    .toSorted((a, b) => Number(b.isLikely) - Number(a.isLikely));
  // A list that opened on its first name would spend the spell on that creature at a press of Enter.
  const nobody = { value: "", label: t("Ask.nobody") };
  const field = {
    name: "who",
    label: t(`Question.${what}.list`),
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
