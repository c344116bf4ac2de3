import * as v from "valibot";
import { t, warn } from "../../foundry/i18n.ts";
import { act } from "../../foundry/requests/act.ts";
import type { ActionReport } from "../../foundry/requests/reports.ts";
import { worldRules } from "../../foundry/world-rules.ts";
import type { Body } from "../../foundry/world/bodies.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { likenessOf, nameFor } from "../../foundry/world/secrets.ts";
import { readStage } from "../../foundry/world/situation.ts";
import { targetedOrSelected } from "../../foundry/world/targets.ts";
import { maneuverWeapon, usualWeapons } from "../../rules/actions/routines.ts";
import type { AttackModifiers } from "../../rules/base/attack-bonus.ts";
import type { Point } from "../../rules/base/distance.ts";
import { type Intent, type IntentOf, IntentSchema, namedBy } from "../../rules/model/intent.ts";
import { describeIssue } from "../../written/describe-issue.ts";
import { foesOf } from "../commands/attempt.ts";
import { askHitPoints } from "../commands/dialogs.ts";
import { groupOf } from "../commands/simple.ts";
import { aim } from "../commands/turning.ts";
import { blockText } from "../format/block.ts";
import { actorOf, ApiError, bodyOf, itemIdOf, type Who } from "./who.ts";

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

export interface AmountOptions extends Omit<Acting, "by"> {
  /** Asked for if left out. */
  readonly amount?: number;
  readonly target?: Who | readonly Who[];
}

/** Macros are untyped, so what they give is checked before anything is posted. */
function checked(intent: object): Intent {
  const parsed = v.safeParse(
    IntentSchema,
    Object.fromEntries(Object.entries(intent).filter(([, value]) => value !== undefined)),
  );
  if (!parsed.success) throw new ApiError(describeIssue(parsed.issues[0]));
  return parsed.output;
}

export async function raise(intent: Intent): Promise<ActionReport> {
  const report = await act(intent);
  if (report.block && !report.message) warn(blockText(report.block, readStage(namedBy(intent))));
  return report;
}

function aimed(body: Body, { target, weapon }: Striking, usual: string | null): object {
  return {
    by: body.id,
    target: (target ? bodyOf(target) : foesOf(body)[0])?.id ?? null,
    weapon: weapon === undefined ? usual : weapon && itemIdOf(body, weapon),
  };
}

export function attackIntent(options: AttackOptions): Intent {
  const body = actorOf(options.by);
  return checked({
    ...options,
    ...aimed(body, options, usualWeapons(creatureOfActor(body.actor))[0]?.id ?? null),
    do: "attack",
  });
}

export function maneuverIntent(options: ManeuverOptions): Intent {
  const body = actorOf(options.by);
  if (!options.target && !foesOf(body).length) throw new ApiError(t("Notice.noTarget"));
  return checked({
    ...options,
    ...aimed(body, options, maneuverWeapon(creatureOfActor(body.actor), options.maneuver)),
    do: "maneuver",
  });
}

/** Null if the user gives up aiming. */
export async function turn({ by, mode = "turn", ...options }: TurnOptions = {}): Promise<ActionReport | null> {
  const body = actorOf(by);
  if (!worldRules().turnUndead) return raise({ do: "turningRoll", by: body.id });
  const intent = checked({ ...options, do: "turnUndead", by: body.id, mode });
  if (options.toward || !body.token || mode === "sustain") return raise(intent);
  const toward = await aim(body, body.token, mode);
  return toward && raise(checked({ ...intent, toward }));
}

/** By default on the targets, or else the selected tokens. Null if the user gives no amount. */
export async function changeHitPoints(
  kind: "damage" | "heal",
  { amount, target, ...options }: AmountOptions,
): Promise<ActionReport | null> {
  const bodies = target ? [target].flat().map(bodyOf) : targetedOrSelected();
  if (!bodies.length) throw new ApiError(t("Notice.noTarget"));
  const names = bodies.map((body) => nameFor(likenessOf(body))).join(", ");
  const given = amount ?? (await askHitPoints(`Title.${kind}`, null, t("Ask.appliesTo", { names })));
  return given === undefined
    ? null
    : raise(checked({ ...options, do: kind, amount: given, targets: bodies.map(({ id }) => id) }));
}

export async function morale({ by }: Acting = {}): Promise<ActionReport> {
  return raise({ do: "morale", who: groupOf(actorOf(by)) });
}

export async function reaction({ by }: Acting = {}): Promise<ActionReport> {
  return raise({ do: "reaction", by: actorOf(by).id });
}
