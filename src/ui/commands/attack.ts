import type { Id } from "../../engine/values.ts";
import { t } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { asksRange } from "../../foundry/world/arms.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { type Blow, blowsOf } from "../../rules/actions/blows.ts";
import { isAllowed } from "../../rules/game/choices.ts";
import { weaponAmong } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import type { Weapon } from "../../rules/model/item.ts";
import { FEET } from "../../text/units.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attackModifiersOf, modifierField, tickField } from "./attack-modifiers.ts";
import { attempt, type CommandOptions, type Refusal } from "./attempt.ts";
import { foesOf } from "./selection.ts";
import { suffers } from "./company.ts";
import { meansToStrike } from "./left-over.ts";

const RANGE = { whole: false, min: 0, units: FEET };

interface AttackOptions extends CommandOptions {
  readonly thrown?: boolean;
  /** Every blow of the weapons, and not just one. */
  readonly full?: boolean;
  /** In place of the user's own targets. */
  readonly targets?: readonly Participant[];
  /** Called once a blow's request has been posted, which may be long before it lands. */
  readonly onPosted?: () => void;
  /** In feet, if it has been asked already. */
  readonly range?: number | undefined;
  /** In place of saying why a blow is refused. It gives whether to override. */
  readonly onRefusal?: (refusal: Refusal) => boolean;
}

export function weaponsOf(creature: Creature, ids: readonly (string | null)[]): Weapon[] {
  return ids.flatMap((id) => weaponAmong(creature.items, id) ?? []);
}

function targetFields(
  actor: Actor.Implementation,
  blows: readonly Blow[],
  targets: readonly Participant[],
): DialogField[] {
  return (targets.length > 1 ? blows : []).map(({ weapon }, index) => ({
    name: `target${index}`,
    label: actor.items.get(weapon ?? "")?.name ?? t("Unarmed"),
    one: targets.map((target, place) => ({
      value: target.id,
      label: nameFor(identityOf(target)),
      chosen: place === index % targets.length,
    })),
  }));
}

function rangeField(): DialogField {
  return { name: "range", label: t("Ask.range"), number: 30, accepts: RANGE };
}

/** Null if given up. */
export async function askRange(): Promise<number | null> {
  const answers = await ask({
    title: "Ask.attackTitle",
    fields: [rangeField()],
    buttons: [button("roll", "Ask.roll")],
  });
  return answers && answers.number("range");
}

export function isAlive(participant: Participant): boolean {
  return !suffers(participant, "dead");
}

/** Whom a blow falls on: the one meant, unless that one is slain, or is refused while another target is not. */
function aimOf(attack: IntentOf<"attack">, targets: readonly Participant[], isChosen: boolean): Id | undefined {
  const living = targets
    .toSorted((a, b) => Number(b.id === attack.target) - Number(a.id === attack.target))
    .filter(isAlive)
    .map(({ id }) => id);
  if (living.length < 2 || isChosen) return living[0];
  const { situation } = readSnapshot([attack.by, ...living]);
  return living.find((target) => isAllowed(worldRules(), situation, { ...attack, target })) ?? living[0];
}

/**
 * One request a blow, each after the last has landed. With several targets the blows are dealt round among them,
 * unless the user says otherwise, and a further blow passes over the slain.
 */
export async function attackWith(
  actor: Actor.Implementation,
  weaponIds: readonly (string | null)[],
  options: AttackOptions = {},
): Promise<void> {
  const participant = actingParticipant(actor);
  const creature = creatureOfActor(actor);
  const weapons = weaponsOf(creature, weaponIds);
  const blows =
    options.full && weapons.length ? blowsOf(worldRules(), creature, weapons) : [{ weapon: weaponIds[0] ?? null }];
  const targets = options.targets ?? foesOf(participant);
  if (!(await meansToStrike(participant, targets, options))) return;
  const isShot = asksRange(participant, targets, weapons, options.thrown === true);
  const needsRange = isShot && options.range === undefined;
  const fields: DialogField[] = [
    ...(needsRange ? [rangeField()] : []),
    ...(options.ask ? [modifierField(), tickField("charge"), tickField("flanking"), tickField("touch")] : []),
    ...(options.ask && creature.profile.traits.includes("backstab") ? [tickField("backstab")] : []),
    ...(options.ask && game.user.isGM ? [tickField("opportunity")] : []),
    ...(options.ask ? targetFields(actor, blows, targets) : []),
  ];
  const answers = fields.length
    ? await ask({ title: "Ask.attackTitle", fields, buttons: [button("roll", "Ask.roll")] })
    : undefined;
  if (answers === null) return;

  const range = needsRange ? answers?.number("range") : options.range;
  for (const [index, blow] of blows.entries()) {
    const [chosen] = answers?.all(`target${index}`) ?? [];
    const meant: IntentOf<"attack"> = {
      do: "attack",
      by: participant.id,
      target: chosen ?? targets[index % targets.length]?.id ?? null,
      ...blow,
      ...attackModifiersOf(answers),
      ...(isShot && range !== undefined && { range }),
      ...(options.thrown && { thrown: true }),
    };
    const aimed = index || targets.length > 1 ? aimOf(meant, targets, chosen !== undefined) : undefined;
    if (index && meant.target && !aimed) return;
    const sent = await attempt({ ...meant, target: aimed ?? meant.target }, options.onRefusal);
    options.onPosted?.();
    if (!sent || (await sent.settled).state === "cancelled") return;
  }
}
