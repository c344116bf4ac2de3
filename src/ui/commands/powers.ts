import { t } from "../../foundry/i18n.ts";
import { worldPackets } from "../../foundry/packets.ts";
import { actingBody, type Body } from "../../foundry/world/bodies.ts";
import { sideOfBody } from "../../foundry/world/creatures.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { targetIds } from "../../foundry/world/targets.ts";
import { type IntentOf, namedBy } from "../../rules/model/intent.ts";
import { RecordedDice } from "../../rules/recorded-dice.ts";
import { resolve } from "../../rules/resolve.ts";
import { attempt, foesOf } from "./attempt.ts";
import { chooseCreatures, isMeantFor, powerOf } from "./choose.ts";
import { ask, button } from "./dialogs.ts";

/** Whether it would be spent at once on nobody, or would heal a foe still targeted from the last attack. */
function needsAiming(intent: IntentOf<"beginSpell">): boolean {
  const { situation } = readStage(namedBy(intent));
  const caster = situation.creatures.get(intent.by);
  const spell = powerOf(caster, intent.item ?? undefined);
  if (!caster || !spell || spell.targets === "self") return false;
  const { damage, healing, condition, ends } = spell.effect;
  if (!damage && !healing && !condition && !ends.length) return false;
  const trial = resolve(worldPackets(), situation, intent, new RecordedDice([]));
  if (trial.status === "blocked" || !trial.events.some(({ type }) => type === "spellResolved")) return false;
  const targets = intent.targets.flatMap((id) => situation.creatures.get(id) ?? []);
  return !targets.length || (healing !== "" && !targets.every((target) => isMeantFor(spell, caster, target)));
}

/** The targets count only if the spell resolves at once; otherwise its card asks for them when it does. */
export async function castSpell(actor: Actor.Implementation, item: string): Promise<void> {
  const intent = { do: "beginSpell", by: actingBody(actor).id, item, targets: targetIds() } as const;
  const targets = needsAiming(intent) ? await chooseCreatures({ ask: "targets", by: intent.by, item }) : intent.targets;
  if (targets) await attempt({ ...intent, targets });
}

async function askWhoDrinks(owner: Body, friend: Body): Promise<string | null> {
  const text = t("Ask.whoDrinks", { name: nameFor(likenessOf(friend)) });
  const answers = await ask({
    title: "Ask.potionTitle",
    text,
    buttons: [button("give", "Ask.give"), button("drink", "Ask.drink")],
  });
  return answers && (answers.button === "give" ? friend : owner).id;
}

/** It can be given to a targeted friend, who may only be left over from the last spell. A targeted foe is ignored. */
export async function drinkPotion(actor: Actor.Implementation, item: string): Promise<void> {
  const body = actingBody(actor);
  const friend = foesOf(body).find((other) => sideOfBody(other, undefined) === sideOfBody(body, undefined));
  const target = friend ? await askWhoDrinks(body, friend) : body.id;
  if (target) await attempt({ do: "potion", by: body.id, item, target });
}
