import { t } from "../../foundry/core/i18n.ts";
import { classChoices, giveClass, OWN_CLASS } from "../../foundry/edits/class-choice.ts";
import { actingParticipant } from "../../foundry/world/participants.ts";
import { agrees } from "../dialogs/dialogs.ts";
import { raiseDeal } from "./deal.ts";

/** `level` is the one to be reached. */
export async function gainLevel(actor: Actor.Implementation, level: number): Promise<void> {
  await raiseDeal({ do: "levelUp", by: actingParticipant(actor).id, level });
}

export async function chooseClass(actor: Actor.Implementation, value: string): Promise<void> {
  const { chosen } = classChoices(actor);
  if (value === chosen.value) return;
  const question = t("Class.replaceOwn", { name: actor.name, class: chosen.label });
  if (chosen.value !== OWN_CLASS || (await agrees(t("Class.replaceTitle"), question))) await giveClass(actor, value);
}
