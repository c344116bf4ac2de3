/** From a click on an item to the intent that uses it. */
import type { Aimed } from "../../engine/dice.ts";
import { RecordedDice } from "../../engine/recorded-dice.ts";
import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { targetIds } from "../../foundry/world/picking.ts";
import { isCast } from "../../rules/abilities/ability-in.ts";
import { resolve } from "../../rules/game/resolve.ts";
import { takesOf } from "../../rules/model/ability.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { ask, button, goesAhead } from "../dialogs/dialogs.ts";
import { aimNow } from "./aiming.ts";
import { foesOf } from "./selection.ts";
import { abilityOf, type Aiming, doubtText } from "./choose.ts";
import { areFriends, suffers } from "./company.ts";
import { affordable, likelyAbilities } from "./likely-abilities.ts";
import { type Usable, usablesOf } from "./usables.ts";
import { type UseOptions, whichAbility } from "./which-ability.ts";

export { aimLate } from "./aiming.ts";

/** Who uses what. */
export interface Use extends Usable {
  readonly participant: Participant;
  readonly item: Item.Implementation;
}

type UseIntent = IntentOf<"use" | "beginSpell" | "potion">;

/** The ability is named only if the item has another to use. */
function meansOf({ participant, item, nth }: Use): { by: Id; item: Id; ability?: number } {
  return { by: participant.id, item: item.id ?? "", ...(usablesOf(item).length > 1 && { ability: nth }) };
}

/** A potion that works on others, as one of fiery breath does, is aimed like any power. */
export function isDrunk({ item, ability }: Use): boolean {
  const type: string = item.type;
  return type === "potion" && !ability.range && ["self", "one"].includes(takesOf(ability));
}

/** A potion's first target drinks it, and by default its owner. */
export function intentOf(use: Use, { targets, aim, override }: Aimed): UseIntent {
  const means = { ...meansOf(use), ...(override && { override }) };
  if (isDrunk(use)) return { do: "potion", ...means, target: targets[0] ?? means.by };
  const played = abilityOf(readSnapshot([means.by]).situation.creatures.get(means.by), means.item, use.nth);
  return { do: played && isCast(played) ? "beginSpell" : "use", ...means, targets, ...(aim && { aim }) };
}

/** Whether it would go off at once. The GM may be about to override a block. */
function goesOffNow(use: Use): boolean {
  const intent = intentOf(use, { targets: [], override: game.user.isGM });
  const trial = resolve(worldRules(), readSnapshot([intent.by]).situation, intent, new RecordedDice([]));
  return (
    trial.status !== "blocked" && trial.events.some(({ type }) => type === "spellResolved" || type === "abilityUsed")
  );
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
async function drinkerOf(owner: Participant, aiming: Aiming, isScripted: boolean): Promise<Aimed | null> {
  const friend = foesOf(owner).find((other) => areFriends(owner, other) && !suffers(other, "dead"));
  const drinker = friend ? await askWhoDrinks(owner, friend) : owner.id;
  return drinker && (await goesAhead(doubtText(aiming, [drinker]), isScripted)) ? { targets: [drinker] } : null;
}

/** Asks whatever must be asked. A spell that is only begun is aimed when its card asks. Null if given up. */
export async function aimedIntent(use: Use, isScripted: boolean): Promise<UseIntent | null> {
  const aiming = { ask: "targets", ...meansOf(use) } as const;
  let aimed: Aimed | null = { targets: takesOf(use.ability) === "self" ? [] : targetIds() };
  if (isDrunk(use)) aimed = await drinkerOf(use.participant, aiming, isScripted);
  else if (goesOffNow(use)) aimed = await aimNow(aiming, use.ability, isScripted);
  return aimed && intentOf(use, aimed);
}

/** Null if the item has nothing to use, or the user gives up. */
export async function intentToUse(
  participant: Participant,
  item: Item.Implementation,
  options: UseOptions,
): Promise<UseIntent | null> {
  const { scripted = false } = options;
  const usable = await whichAbility(item, options, (scripted ? affordable : likelyAbilities)(participant, item));
  return usable && aimedIntent({ participant, item, ...usable }, scripted);
}
