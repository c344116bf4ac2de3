import { RecordedDice } from "../../engine/recorded-dice.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { targetedOrSelected, targetIds } from "../../foundry/world/targets.ts";
import { healsFoe } from "../../rules/abilities/aim.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { RULEBOOK } from "../../rules/game/rulebook.ts";
import { takesOf } from "../../rules/model/ability.ts";
import { type IntentOf, namedBy } from "../../rules/model/intent.ts";
import { ask, button, goesAhead } from "../dialogs/dialogs.ts";
import { attempt, type CommandOptions, foesOf } from "./attempt.ts";
import { abilityOf, chooseCreatures, doubtText } from "./choose.ts";
import { areFriends, suffers } from "./company.ts";
import { noteTended } from "./left-over.ts";
import { whichAbility } from "./which-ability.ts";
import { itemSheetOf } from "../../foundry/data/sheets.ts";
import { abilitiesOf } from "../../rules/sheets/abilities-of.ts";

/** Whether it would go off at once, at targets. The GM may be about to override a block. */
function isAimedNow(intent: IntentOf<"beginSpell">): boolean {
  const { situation } = readSnapshot(namedBy(intent));
  const ability = abilityOf(situation.creatures.get(intent.by), intent.item ?? undefined);
  if (ability && takesOf(ability) === "self") return false;
  const trial = resolve(worldRules(), situation, { ...intent, override: game.user.isGM }, new RecordedDice([]));
  return trial.status !== "blocked" && trial.events.some(({ type }) => type === "spellResolved");
}

/** The two slips that stop even a script: a spell with no target, and a cure for a foe still targeted from an attack. */
function isPlainSlip({ by, item, targets }: IntentOf<"beginSpell">): boolean {
  const { creatures } = readSnapshot([by, ...targets]).situation;
  const caster = creatures.get(by);
  const spell = abilityOf(caster, item ?? undefined);
  const chosen = targets.flatMap((id) => creatures.get(id) ?? []);
  return (
    !chosen.length || Boolean(caster && spell && chosen.some((target) => healsFoe(RULEBOOK, spell, caster, target)))
  );
}

/** The targets count only if the spell resolves at once; otherwise its card asks for them when it does. */
export async function castSpell(
  actor: Actor.Implementation,
  item: string,
  options: CommandOptions = {},
): Promise<void> {
  noteTended();
  const intent = { do: "beginSpell", by: actingParticipant(actor).id, item, targets: targetIds() } as const;
  const aiming = { ask: "targets", by: intent.by, item } as const;
  const doubt = isAimedNow(intent) ? doubtText(aiming, intent.targets) : "";
  const asks = doubt && (!options.scripted || isPlainSlip(intent));
  if (doubt && !asks) warn(doubt);
  const why = intent.targets.length ? doubt : "";
  const targets = asks ? await chooseCreatures(aiming, intent.targets, why) : intent.targets;
  if (targets) await attempt({ ...intent, targets });
}

async function askWhoDrinks(owner: Participant, friend: Participant): Promise<string | null> {
  const text = t("Ask.whoDrinks", { name: nameFor(identityOf(friend)) });
  const answers = await ask({
    title: "Ask.potionTitle",
    text,
    buttons: [button("give", "Ask.give"), button("drink", "Ask.drink")],
  });
  return answers && (answers.button === "give" ? friend : owner).id;
}

/** It can be given to a targeted friend, who may only be left over from the last spell. A targeted foe is ignored. */
export async function drinkPotion(
  actor: Actor.Implementation,
  item: string,
  options: CommandOptions = {},
): Promise<void> {
  noteTended();
  const participant = actingParticipant(actor);
  const friend = foesOf(participant).find((other) => areFriends(participant, other) && !suffers(other, "dead"));
  const target = friend ? await askWhoDrinks(participant, friend) : participant.id;
  if (target && (await goesAhead(doubtText({ ask: "targets", by: participant.id, item }, [target]), options.scripted)))
    await attempt({ do: "potion", by: participant.id, item, target });
}

export interface UseOptions extends CommandOptions {
  /** Which of the item's abilities, by its place from 0. Without it, an item that has several asks. */
  readonly ability?: number;
}

/** Uses any item that has an ability to use: a power, a wand, a scroll, a spell, a potion, a weapon's or armour's. */
export async function useItem(actor: Actor.Implementation, itemId: string, options: UseOptions = {}): Promise<void> {
  const item = actor.items.get(itemId);
  if (!item) return;
  const sheet = itemSheetOf(item);
  if (sheet.type === "potion") return drinkPotion(actor, itemId, options);
  const chosen = await whichAbility(item.name, abilitiesOf(sheet), options.ability);
  if (!chosen) return;
  const by = actingParticipant(actor).id;
  const which = chosen.nth === undefined ? {} : { ability: chosen.nth };
  await attempt({ do: "use", by, item: itemId, targets: targetIds(), ...which });
}

/** Calls for the save of a `power` item that no creature need own. */
export async function springTrap(item: Item.Implementation): Promise<void> {
  const chosen = await whichAbility(item.name, abilitiesOf(itemSheetOf(item)));
  const targets = targetedOrSelected().map(({ id }) => id);
  if (chosen) await attempt({ do: "callSave", targets, ability: chosen.ability, label: item.name.slice(0, 200) });
}
