import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { handleAlone } from "../../foundry/sending/alone.ts";
import { presentSideOf } from "../../foundry/world/creatures.ts";
import {
  actingParticipant,
  combatantOf,
  combatAround,
  type Participant,
  participantsIn,
  selectedParticipants,
} from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { isD20Save } from "../../rules/mechanics/saves.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { SaveName } from "../../rules/model/saves.ts";
import { type Answers, ask, button, type DialogField, goesAhead } from "../dialogs/dialogs.ts";
import { modifierField } from "./attack-modifiers.ts";
import { attempt, type CommandOptions, requireTarget } from "./attempt.ts";
import { foesOf } from "./selection.ts";
import { areFriends, suffers } from "./company.ts";
import { noteTended } from "./left-over.ts";

function askModifier(options: CommandOptions, ...more: DialogField[]): Promise<Answers | null> | undefined {
  return options.ask
    ? ask({ title: "Ask.rollTitle", fields: [modifierField(), ...more], buttons: [button("roll", "Ask.roll")] })
    : undefined;
}

export async function requestSave(
  actor: Actor.Implementation,
  save: SaveName,
  options: CommandOptions = {},
): Promise<void> {
  const answers = await askModifier(
    options,
    ...(isD20Save(save) ? [{ name: "dc", label: t("Ask.dc"), number: 0, accepts: { min: 0 }, ifBlank: 0 }] : []),
  );
  const dc = answers?.number("dc");
  if (answers !== null)
    await attempt({
      do: "save",
      by: actingParticipant(actor).id,
      save,
      modifier: answers?.number("modifier") ?? 0,
      ...(dc && { dc }),
    });
}

export async function requestCheck(
  actor: Actor.Implementation,
  { kind, value, label }: Pick<IntentOf<"check">, "kind" | "value" | "label">,
  options: CommandOptions = {},
): Promise<void> {
  const answers = await askModifier(options);
  const modifier = answers?.number("modifier") ?? 0;
  if (answers !== null)
    await attempt({ do: "check", by: actingParticipant(actor).id, kind, value, label: label.slice(0, 200), modifier });
}

export async function handleItem(
  actor: Actor.Implementation,
  item: string,
  how: IntentOf<"handle">["how"],
): Promise<void> {
  const intent = { do: "handle", by: actingParticipant(actor).id, item, how } as const;
  if (!(await handleAlone(intent))) await attempt(intent);
}

/** Of several targets it tends a dying friend, and it asks before it saves a foe still targeted from the last attack. */
export async function requestFirstAid(actor: Actor.Implementation): Promise<void> {
  noteTended();
  const participant = actingParticipant(actor);
  const dying = foesOf(participant).filter((other) => suffers(other, "dying"));
  const friend = dying.find((other) => areFriends(participant, other));
  const target = friend ?? dying[0] ?? requireTarget(participant);
  if (!target) return;
  const doubt = dying.length && !friend ? t("Doubt.aidsFoe", { names: nameFor(identityOf(target)) }) : "";
  if (await goesAhead(doubt)) await attempt({ do: "firstAid", by: participant.id, target: target.id });
}

/** Morale is rolled once for a group: the selected tokens if it is among several, or else its side of the combat. */
export function groupOf(participant: Participant): Id[] {
  const selected = selectedParticipants().map(({ id }) => id);
  if (selected.length > 1 && selected.includes(participant.id)) return selected;
  const combat = combatAround([participant]);
  const sideOf = (member: Participant): string => presentSideOf(member, combatantOf(member, combat));
  const allies = combat ? participantsIn(combat).filter((member) => sideOf(member) === sideOf(participant)) : [];
  return [...new Set([participant, ...allies].map(({ id }) => id))];
}

export const SIMPLE_ACTIONS = [
  "breakFree",
  "rest",
  "stand",
  "letGo",
  "spendCon",
  "reaction",
  "disengage",
  "morale",
  "passRound",
] as const;
type SimpleAction = (typeof SIMPLE_ACTIONS)[number];

export async function perform(actor: Actor.Implementation, action: SimpleAction): Promise<void> {
  const participant = actingParticipant(actor);
  if (action === "disengage") await attempt({ do: "move", by: participant.id, to: null });
  else if (action === "morale") await attempt({ do: "morale", byKind: true, who: groupOf(participant) });
  else if (action === "passRound") await attempt({ do: "round", who: [participant.id] });
  else await attempt({ do: action, by: participant.id });
}

export async function requestRelease(engager: Id, foe: Id): Promise<void> {
  await attempt({ do: "release", by: engager, target: foe });
}
