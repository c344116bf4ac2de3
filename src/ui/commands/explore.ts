import { actingParticipant } from "../../foundry/world/participants.ts";
import type { Exploration } from "../../rules/deals/dungeon.ts";
import { ask, button } from "../dialogs/dialogs.ts";
import { modifierField } from "./attack-modifiers.ts";
import type { CommandOptions } from "./attempt.ts";
import { raiseDeal } from "./deal.ts";

export async function explore(
  what: Exploration,
  actors: readonly Actor.Implementation[],
  options: CommandOptions = {},
): Promise<void> {
  const answers = options.ask
    ? await ask({ title: `Title.${what}`, fields: [modifierField()], buttons: [button("roll", "Ask.roll")] })
    : undefined;
  if (answers === null) return;
  const modifier = answers?.number("modifier");
  const targets = actors.map((actor) => actingParticipant(actor).id);
  await raiseDeal({ do: what, targets, ...(modifier && { modifier }) });
}
