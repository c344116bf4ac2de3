import type { ActionReport } from "../../foundry/cards/reports.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import type { Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { targetedOrSelected } from "../../foundry/world/targets.ts";
import { maneuverWeapon, usualWeapons } from "../../rules/actions/routines.ts";
import { IntentSchema } from "../../rules/game/schemas.ts";
import type { AttackModifiers } from "../../rules/mechanics/attack-bonus.ts";
import type { Point } from "../../rules/mechanics/distance.ts";
import type { Intent, IntentOf } from "../../rules/model/intent.ts";
import { foesOf } from "../commands/selection.ts";
import { COMMANDS } from "../commands/load.ts";
import { DIALOGS } from "../dialogs/load.ts";
import { checkedBy, raise } from "./checked.ts";
import { actorOf, ApiError, itemIdOf, participantOf, type Who } from "./who.ts";

interface Acting {
  readonly by?: Who;
  /** A GM lets it past any block. */
  readonly override?: boolean;
}

interface Striking extends Acting, AttackModifiers {
  readonly target?: Who;
  /** The item, its id or its name; null for unarmed. By default the weapon in hand. */
  readonly weapon?: Item.Implementation | string | null;
}

export interface AttackOptions extends Striking {
  readonly thrown?: boolean;
  readonly touch?: boolean;
  readonly backstab?: boolean;
  readonly range?: number;
}

export interface ManeuverOptions extends Striking {
  readonly maneuver: IntentOf<"maneuver">["maneuver"];
}

export interface TurnOptions extends Acting {
  readonly mode?: IntentOf<"turnUndead">["mode"];
  /** The direction faced; without it the user aims on the map. */
  readonly toward?: Point;
}

export interface AmountOptions extends Acting {
  /** Asked for if left out. */
  readonly amount?: number;
  readonly target?: Who | readonly Who[];
}

function checked(intent: object): Intent {
  return checkedBy(IntentSchema, intent);
}

function aimed(participant: Participant, { target, weapon }: Striking, usual: string | null): object {
  return {
    by: participant.id,
    target: (target ? participantOf(target) : foesOf(participant)[0])?.id ?? null,
    weapon: weapon === undefined ? usual : weapon && itemIdOf(participant, weapon),
  };
}

export function attackIntent(options: AttackOptions): Intent {
  const participant = actorOf(options.by);
  return checked({
    ...options,
    ...aimed(participant, options, usualWeapons(creatureOfActor(participant.actor))[0]?.id ?? null),
    do: "attack",
  });
}

export function maneuverIntent(options: ManeuverOptions): Intent {
  const participant = actorOf(options.by);
  if (!options.target && !foesOf(participant).length) throw new ApiError(t("Notice.noTarget"));
  return checked({
    ...options,
    ...aimed(participant, options, maneuverWeapon(creatureOfActor(participant.actor), options.maneuver)),
    do: "maneuver",
  });
}

/** Null if the user gives up aiming. */
export async function turn({ by, mode = "turn", ...options }: TurnOptions = {}): Promise<ActionReport | null> {
  const participant = actorOf(by);
  if (!worldRules().turnUndead) return raise({ do: "turningRoll", by: participant.id });
  const intent = checked({ ...options, do: "turnUndead", by: participant.id, mode });
  if (options.toward || !participant.token || mode === "sustain") return raise(intent);
  const { token } = participant;
  const toward = await COMMANDS.use(({ aim }) => aim(participant, token, mode));
  return toward && raise(checked({ ...intent, toward }));
}

/** By default on the targets, or else the selected tokens. Null if the user gives no amount. */
export async function changeHitPoints(
  kind: "damage" | "heal",
  { amount, target, by, ...options }: AmountOptions,
): Promise<ActionReport | null> {
  const participants = target ? [target].flat().map(participantOf) : targetedOrSelected();
  if (!participants.length) throw new ApiError(t("Notice.noTarget"));
  const names = participants.map((participant) => nameFor(identityOf(participant))).join(", ");
  const given =
    amount ??
    (await DIALOGS.use(({ askHitPoints }) => askHitPoints(`Title.${kind}`, null, t("Ask.appliesTo", { names }))));
  return given === undefined
    ? null
    : raise(
        checked({
          ...options,
          by: by && participantOf(by).id,
          do: kind,
          amount: given,
          targets: participants.map(({ id }) => id),
        }),
      );
}

export async function morale({ by }: Acting = {}): Promise<ActionReport> {
  const participant = actorOf(by);
  return COMMANDS.use(({ groupOf }) => raise({ do: "morale", byKind: true, who: groupOf(participant) }));
}

export async function reaction({ by }: Acting = {}): Promise<ActionReport> {
  return raise({ do: "reaction", by: actorOf(by).id });
}
