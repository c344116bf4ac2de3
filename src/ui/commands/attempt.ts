import { t, warn } from "../../foundry/core/i18n.ts";
import { send, type Sent } from "../../foundry/sending/act.ts";
import { type Participant, selectedParticipants } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { targetedParticipants } from "../../foundry/world/targets.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { blockText } from "../format/block.ts";
import { ask, button } from "../dialogs/dialogs.ts";

export interface CommandOptions {
  /** Shift-click: ask for a situational modifier and other options first. */
  readonly ask?: boolean;
  /** A script may be waiting for the action, so a doubt about its targets is a notice and no question. */
  readonly scripted?: boolean;
}

/** Raises an intent. If the rules refuse it, says why, and lets the GM override. Null if it was not sent. */
export async function attempt(intent: Intent): Promise<Sent | null> {
  const sent = await send(intent);
  const { block } = sent;
  if (!block) return sent;
  const text = blockText(block, readSnapshot(namedBy(intent)));
  if (!game.user.isGM || block.final) {
    warn(text);
    return null;
  }
  const override = await ask({ title: "Ask.blocked", text, buttons: [button("override", "Ask.override")] });
  return override && attempt({ ...intent, override: true });
}

export function foesOf({ id }: Participant): Participant[] {
  return targetedParticipants().filter((target) => target.id !== id);
}

/** The one creature that an action is aimed at; warns if there is none. */
export function requireTarget(participant: Participant): Participant | null {
  const [target = null] = foesOf(participant);
  if (!target) warn(t("Notice.noTarget"));
  return target;
}

/** The selected tokens that this user may act for, or else their own character. */
export function ownSelection(): Actor.Implementation[] {
  const selected = selectedParticipants()
    .map(({ actor }) => actor)
    .filter(({ isOwner }) => isOwner);
  return selected.length || !game.user.character ? selected : [game.user.character];
}
