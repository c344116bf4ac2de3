import type { Id } from "../../engine/values.ts";
import { cardOf } from "../../foundry/cards/card.ts";
import { t } from "../../foundry/core/i18n.ts";
import { SYSTEM_ID } from "../../foundry/core/system.ts";
import { findParticipant } from "../../foundry/world/participants.ts";
import type { Card } from "../../referee/card.ts";
import { guarded } from "./guard.ts";
import { type Sight, sightsOf } from "./sights.ts";

type Message = ChatMessage.Implementation;
type Token = foundry.canvas.placeables.Token.Implementation;

interface Options {
  readonly targets: Token[];
  readonly hitTargets: Token[];
  readonly playOnMiss: true;
  /** Other names to look an animation up by. */
  readonly extraNames: string[];
  readonly workflow: typeof SYSTEM_ID;
}

declare const AutomatedAnimations: {
  playAnimation(token: Token, item: { readonly name: string }, options: Options): Promise<unknown>;
};

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "AutomatedAnimations-WorkflowStart": typeof refuseTemplates;
    }
  }
}

const MODULE = "Automated Animations";

/** Our areas leave no template, and the module would play on whichever region was drawn last, such as a trap's. */
function refuseTemplates(
  data: { workflow?: unknown; stopWorkflow?: boolean },
  animation?: { menu?: string; presetType?: string },
): void {
  const { menu, presetType } = animation ?? {};
  const needsTemplate = menu === "templatefx" || (menu === "preset" && presetType === "proToTemp");
  if (data.workflow === SYSTEM_ID && needsTemplate) data.stopWorkflow = true;
}

/** None for one that is off this client's map, or has been hidden since. */
function tokensOf(ids: readonly Id[]): Token[] {
  return ids.flatMap((id) => {
    const token = findParticipant(id)?.token;
    return token && !token.hidden ? (token.object ?? []) : [];
  });
}

function play(card: Card, { by, item: id, targets, missed }: Sight): unknown {
  const [token] = tokensOf([by]);
  // The last of a thing may be gone by now.
  const item = findParticipant(by)?.actor.items.get(id ?? "") ?? { name: card.items[id ?? ""]?.name ?? t("Unarmed") };
  const english: unknown = foundry.utils.getProperty(item, "flags.babele.originalName");
  const isDisguised = Boolean(foundry.utils.getProperty(item, "system.trueName"));
  return (
    token &&
    AutomatedAnimations.playAnimation(token, item, {
      targets: tokensOf(targets),
      hitTargets: tokensOf(targets.filter((target) => !missed.includes(target))),
      playOnMiss: true,
      extraNames: typeof english === "string" && !isDisguised ? [english] : [],
      workflow: SYSTEM_ID,
    })
  );
}

function contentOf(message: Message): string | undefined {
  return message.getFlag(SYSTEM_ID, "request") ?? message.getFlag(SYSTEM_ID, "card");
}

/**
 * The module shows an animation to everyone, so one tab plays it: the one that posted the message, which is looking at
 * the map that it is about. It does so when the card is first applied, and not for a correction or Apply again.
 */
export function start(): Promise<void> {
  const posting = new Set<string | undefined>();
  const unplayed = new Set<string | null>();
  const playIfDue = (message: Message): void => {
    const card = unplayed.has(message.id) ? cardOf(message) : null;
    if (card?.state !== "applied") return;
    unplayed.delete(message.id);
    void guarded(MODULE, () => Promise.all(sightsOf(card).map((sight) => play(card, sight))));
  };
  return guarded(MODULE, () => {
    Hooks.on("AutomatedAnimations-WorkflowStart", refuseTemplates);
    Hooks.on("preCreateChatMessage", (message) => {
      if (contentOf(message)) posting.add(contentOf(message));
    });
    Hooks.on("createChatMessage", (message, _options, userId) => {
      if (userId === game.user.id && posting.delete(contentOf(message))) unplayed.add(message.id);
      playIfDue(message);
    });
    Hooks.on("updateChatMessage", playIfDue);
    Hooks.on("deleteChatMessage", ({ id }) => unplayed.delete(id));
  });
}
