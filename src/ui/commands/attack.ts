import type { Id } from "../../engine/values.ts";
import { t, warn } from "../../foundry/core/i18n.ts";
import { worldRules } from "../../foundry/core/world-rules.ts";
import { asksRange } from "../../foundry/world/arms.ts";
import { creatureOfActor } from "../../foundry/world/creatures.ts";
import { actingParticipant, type Participant } from "../../foundry/world/participants.ts";
import { identityOf, nameFor } from "../../foundry/world/secrets.ts";
import { readSnapshot } from "../../foundry/world/snapshot.ts";
import { type Blow, blowsOf } from "../../rules/actions/blows.ts";
import { isAllowed, weaponsAgainst } from "../../rules/game/choices.ts";
import { distance } from "../../rules/mechanics/distance.ts";
import { isWeapon } from "../../rules/mechanics/hands.ts";
import type { Creature } from "../../rules/model/creature.ts";
import type { IntentOf } from "../../rules/model/intent.ts";
import { isRanged, type Weapon } from "../../rules/model/item.ts";
import { FEET } from "../../text/units.ts";
import { ask, button, type DialogField } from "../dialogs/dialogs.ts";
import { attackModifiersOf, modifierField, tickField } from "./attack-modifiers.ts";
import { attempt, type CommandOptions, overrides, type Refusal } from "./attempt.ts";
import { foesOf, ownSelection } from "./selection.ts";
import { suffers } from "./company.ts";
import { meansToStrike } from "./left-over.ts";

export { asksRange };

const RANGE = { whole: false, min: 0, units: FEET };
const MOST_REASONS = 5;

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

function isAlive(participant: Participant): boolean {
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

/** The nearest of the foes, and the weapons to use on them. Those who have a choice spread their blows. */
function planOf(
  { id }: Participant,
  foes: readonly Participant[],
  index: number,
): { targets: Participant[]; weapons: Weapon[] } | null {
  const { situation } = readSnapshot([id, ...foes.map((foe) => foe.id)]);
  const { creatures, field } = situation;
  const by = creatures.get(id);
  if (!by) return null;
  const feetTo = (foe: Participant): number => distance(field, by, creatures.get(foe.id) ?? by) ?? 0;
  const feet = Math.min(...foes.map(feetTo));
  const nearest = foes.filter((foe) => feetTo(foe) === feet);
  const first = index % Math.max(1, nearest.length);
  const targets = [...nearest.slice(first), ...nearest.slice(0, first)];
  const weapons = weaponsAgainst(worldRules(), situation, by, targets[0]?.id ?? null, (weapon) => !isRanged(weapon));
  return { targets, weapons };
}

/** Each attacks in turn, and a range is asked once for all. Gives those who were refused. */
async function attackTogether(
  actors: readonly Actor.Implementation[],
  override: boolean,
): Promise<Map<Actor.Implementation, Refusal>> {
  const refused = new Map<Actor.Implementation, Refusal>();
  let range: number | null | undefined;
  for (const [index, actor] of actors.entries()) {
    const participant = actingParticipant(actor);
    const foes = foesOf(participant);
    // Once the last target has fallen the rest have nothing to do. The first is told why.
    if (index && !foes.every(isAlive)) break;
    const plan = planOf(participant, foes, index);
    if (!plan) continue;
    const { targets, weapons } = plan;
    if (range === undefined && asksRange(participant, targets, weapons, false)) range = await askRange();
    if (range === null) break;
    const onRefusal = (refusal: Refusal): boolean => {
      if (override && refusal.mayOverride) return true;
      refused.set(actor, refusal);
      return false;
    };
    const ids = weapons.map(({ id }) => id);
    await attackWith(actor, ids, { scripted: true, full: true, targets, range, onRefusal });
  }
  return refused;
}

function together(refusals: readonly Refusal[]): Refusal {
  const texts = [...new Set(refusals.map(({ text }) => text))];
  const count = texts.length - MOST_REASONS;
  return {
    text: [...texts.slice(0, MOST_REASONS), ...(count > 0 ? [t("Ask.moreBlocked", { count })] : [])].join(" "),
    mayOverride: refusals.some(({ mayOverride }) => mayOverride),
  };
}

/** Each selected creature makes its usual attack on the nearest target. Those who cannot are told of together. */
export async function attackWithSelected(): Promise<void> {
  const actors = ownSelection();
  if (!actors.length) warn(t("Notice.noSelection"));
  const refused = await attackTogether(actors, false);
  if (!refused.size || !(await overrides(together([...refused.values()])))) return;
  const still = await attackTogether([...refused.keys()], true);
  if (still.size) warn(together([...still.values()]).text);
}
