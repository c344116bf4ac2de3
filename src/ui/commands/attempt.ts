import { t, warn } from "../../foundry/i18n.ts";
import { send, type Sent } from "../../foundry/requests/act.ts";
import { type Body, selectedBodies } from "../../foundry/world/bodies.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { targetedBodies } from "../../foundry/world/targets.ts";
import { type Intent, namedBy } from "../../rules/model/intent.ts";
import { blockText } from "../format/block.ts";
import { ask, button } from "./dialogs.ts";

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
  const text = blockText(block, readStage(namedBy(intent)));
  if (!game.user.isGM || block.final) {
    warn(text);
    return null;
  }
  const override = await ask({ title: "Ask.blocked", text, buttons: [button("override", "Ask.override")] });
  return override && attempt({ ...intent, override: true });
}

export function foesOf({ id }: Body): Body[] {
  return targetedBodies().filter((target) => target.id !== id);
}

/** The one creature that an action is aimed at; warns if there is none. */
export function requireTarget(body: Body): Body | null {
  const [target = null] = foesOf(body);
  if (!target) warn(t("Notice.noTarget"));
  return target;
}

/** The selected tokens that this user may act for, or else their own character. */
export function ownSelection(): Actor.Implementation[] {
  const selected = selectedBodies()
    .map(({ actor }) => actor)
    .filter(({ isOwner }) => isOwner);
  return selected.length || !game.user.character ? selected : [game.user.character];
}
