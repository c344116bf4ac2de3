import { has } from "../../engine/conditions.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { reachOf } from "../../rules/actions/reach.ts";
import { type Blow, blowsOf, usualWeapons } from "../../rules/actions/routines.ts";
import { distance } from "../../rules/mechanics/distance.ts";
import { isWeapon } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";
import { FEET } from "../../text/units.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attackModifiersOf, modifierField, tickField } from "./attack-modifiers.ts";
import { attempt, type CommandOptions, foesOf, ownSelection } from "./attempt.ts";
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
}

export function weaponsOf(creature: Creature, ids: readonly (string | null)[]): Weapon[] {
  return ids.flatMap((id) => creature.items.filter(isWeapon).find((weapon) => weapon.id === id) ?? []);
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

/** With no map to measure it on, the range of a shot is asked for. */
export function asksRange(
  by: Participant,
  targets: readonly Participant[],
  weapons: readonly Weapon[],
  thrown: boolean,
): boolean {
  const isOffMap = targets.some(({ token }) => !token || !by.token);
  return isOffMap && weapons.some((weapon) => weapon.range && (thrown || isRanged(weapon)));
}

function isAlive({ actor }: Participant): boolean {
  return !has(creatureOfActor(actor), "dead");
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
  const needsRange = asksRange(participant, targets, weapons, options.thrown === true);
  const fields: DialogField[] = [
    ...(needsRange ? [{ name: "range", label: t("Ask.range"), number: 30, accepts: RANGE }] : []),
    ...(options.ask ? [modifierField(), tickField("charge"), tickField("flanking"), tickField("touch")] : []),
    ...(options.ask && game.user.isGM ? [tickField("opportunity")] : []),
    ...(options.ask ? targetFields(actor, blows, targets) : []),
  ];
  const answers = fields.length
    ? await ask({ title: "Ask.attackTitle", fields, buttons: [button("roll", "Ask.roll")] })
    : undefined;
  if (answers === null) return;

  for (const [index, blow] of blows.entries()) {
    const [meant = targets[index % targets.length]?.id ?? null] = answers?.all(`target${index}`) ?? [];
    const [target = null] =
      index && targets.length
        ? targets
            .toSorted((a, b) => Number(b.id === meant) - Number(a.id === meant))
            .filter(isAlive)
            .map(({ id }) => id)
        : [meant];
    if (meant && !target) return;
    const range = needsRange && answers ? { range: answers.number("range") } : {};
    const thrown = options.thrown ? { thrown: true } : {};
    const sent = await attempt({
      do: "attack",
      by: participant.id,
      target,
      ...blow,
      ...attackModifiersOf(answers),
      ...range,
      ...thrown,
    });
    options.onPosted?.();
    if (!sent || (await sent.settled).state === "cancelled") return;
  }
}

/** Each selected creature makes its usual attack on the nearest target, with a weapon that can get there. */
export async function attackWithSelected(): Promise<void> {
  const actors = ownSelection();
  if (!actors.length) warn(t("Notice.noSelection"));
  for (const [index, actor] of actors.entries()) {
    const participant = actingParticipant(actor);
    const living = foesOf(participant).filter(isAlive);
    const foes = living.length ? living : foesOf(participant);
    // Once the last target has fallen the rest have nothing to do. The first is told why.
    if (index && foes.length > living.length) return;
    const { creatures, field } = readSnapshot([participant.id, ...foes.map(({ id }) => id)]).situation;
    const by = creatures.get(participant.id);
    if (!by) continue;
    const feetTo = ({ id }: Participant): number => distance(field, by, creatures.get(id) ?? by) ?? 0;
    const feet = Math.min(...foes.map(feetTo));
    const nearest = foes.filter((foe) => feetTo(foe) === feet);
    const inReach = usualWeapons(by, (weapon) => !isRanged(weapon) && feet <= reachOf(by, weapon));
    const weapons = [inReach, usualWeapons(by, isRanged), usualWeapons(by)].find(({ length }) => length) ?? [];
    // Those who have a choice spread their blows.
    const first = index % Math.max(1, nearest.length);
    await attackWith(
      actor,
      weapons.map(({ id }) => id),
      { scripted: true, full: true, targets: [...nearest.slice(first), ...nearest.slice(0, first)] },
    );
  }
}
