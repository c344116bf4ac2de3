import { t, warn } from "../../foundry/core/i18n.ts";
import { send, type Sent } from "../../foundry/sending/act.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { DIALOGS } from "../dialogs/load.ts";
import { blockText } from "../format/block.ts";
import { foesOf } from "./selection.ts";

export interface CommandOptions {
  /** Shift-click: ask for a situational modifier and other options first. */
  readonly ask?: boolean;
  /** A script may be waiting for the action, so a doubt about its targets is a notice and no question. */
  readonly scripted?: boolean;
}

/** Why an action is refused, and whether this user could let it through. */
export interface Refusal {
  readonly text: string;
  readonly mayOverride: boolean;
}

/** Says why, and gives whether the GM overrides it. */
export async function overrides({ text, mayOverride }: Refusal): Promise<boolean> {
  if (mayOverride) {
    const { ask, button } = await DIALOGS.load();
    return (await ask({ title: "Ask.blocked", text, buttons: [button("override", "Ask.override")] })) !== null;
  }
  warn(text);
  return false;
}

/** Raises an intent. If the rules refuse it, says why, and lets the GM override. Null if it was not sent. */
export async function attempt(
  intent: Intent,
  onRefusal: (refusal: Refusal) => boolean | Promise<boolean> = overrides,
): Promise<Sent | null> {
  const sent = await send(intent);
  const { block } = sent;
  if (!block) return sent;
  const text = blockText(block, readSnapshot(namedBy(intent)));
  const isOverridden = await onRefusal({ text, mayOverride: game.user.isGM && !block.final });
  return isOverridden ? attempt({ ...intent, override: true }, onRefusal) : null;
}

/** The one creature that an action is aimed at; warns if there is none. */
export function requireTarget(participant: Participant): Participant | null {
  const [target = null] = foesOf(participant);
  if (!target) warn(t("Notice.noTarget"));
  return target;
}
