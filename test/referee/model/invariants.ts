/** What must hold whenever the referee has caught up. Each check gives the faults that it finds. */
import { has } from "../../../src/engine/conditions.ts";
import { SECONDS_PER_ROUND } from "../../../src/engine/durations.ts";
import { stringsIn } from "../../../src/engine/references.ts";
import { type Card, offerKey } from "../../../src/referee/card.ts";
import { shownOf } from "../../../src/referee/shown.ts";
import { entriesOf } from "../../../src/referee/story-entries.ts";
import { ROUNDS_OWN_SECONDS } from "../../../src/referee/time-fights.ts";
import { leadOf } from "../../../src/referee/time-record.ts";
import { isLit } from "../../../src/rules/mechanics/flames.ts";
import { HAZARD } from "../../../src/rules/model/hazard.ts";
import { displaced, fitted } from "../../../src/rules/mechanics/bearing.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import { BELOW_ONE, vitalityAt } from "../../../src/rules/packets/dying/vitality.ts";
import type { Table } from "../memory/table.ts";
import { GM } from "../memory/world.ts";
import { BOUNDS } from "./setting.ts";
import type { Play } from "./steps.ts";

type Faults = Generator<string>;

function* conditionsHaveCauses(table: Table, creature: Creature): Faults {
  const { id, hp, conditions, engaging } = creature;
  const { rules, combat } = table.world;
  const isDead = has(creature, "dead");
  const isFighting =
    Boolean(combat) || table.where(({ state, clock }) => state === "asking" && clock !== undefined).length > 0;
  const low = BELOW_ONE.filter((name) => has(creature, name));
  if (low.length > 1 || (low.length && (hp > 0 || isDead))) yield `${id} is ${low.join()} at ${hp}, dead: ${isDead}`;
  if (hp < 0 && !isDead && !low.length) yield `${id} is well at ${hp}`;
  if (has(creature, "dying") && vitalityAt(rules, creature) !== "dying")
    yield `${id} is dying by rules that no longer hold`;
  for (const { name, cause, partOf, other, lapses } of conditions) {
    const partner = table.world.creature(other ?? "");
    if (name === "dead" && (cause === "hitPoints" || cause === "dyingSave" || cause === "seared") && hp > 0)
      yield `${id} is dead of ${cause} at ${hp}`;
    if (partOf && !conditions.some((each) => each.id === partOf)) yield `${id}'s ${name} is part of nothing`;
    if (name === "grappling" && (!partner || has(partner, "dead") || !has(partner, "grappling") || !rules.maneuvers))
      yield `${id} grapples with nobody`;
    if ((name === "seized" || name === "swallowed") && (!partner || has(partner, "dead")))
      yield `${id} is ${name} by nobody`;
    if (lapses && !isFighting) yield `${id} is ${name} until a round ends, with no combat`;
  }
  for (const foe of engaging) {
    const other = table.world.creature(foe);
    if (!other || has(other, "dead") || isDead || !rules.engagement || !isFighting)
      yield `${id} cannot be engaging ${foe}`;
  }
}

function* bodiesArePossible(creature: Creature): Faults {
  const { id, at, items, hp, maxHp, turningsUsed } = creature;
  for (const item of displaced(items, fitted(creature))) yield `${id} has no room for ${item.id}`;
  if (at && (at.x < BOUNDS.left || at.x > BOUNDS.right || at.y < BOUNDS.top || at.y > BOUNDS.bottom))
    yield `${id} is off the map`;
  if (hp > maxHp) yield `${id} has ${hp} of ${maxHp}`;
  for (const item of items)
    if (Math.min(item.quantity ?? 0, "prepared" in item ? (item.prepared ?? 0) : 0) < 0)
      yield `${id} has spent more ${item.id} than it had`;
  for (const item of items) if ((item.charges ?? 0) < 0) yield `${id}'s ${item.id} has ${item.charges} charges`;
  const held = creature.conditions.reduce((sum, { name, amount = 0 }) => sum + (name === "drained" ? amount : 0), 0);
  if (held !== creature.hpDrained) yield `${id} is short of ${creature.hpDrained}, and its drained levels hold ${held}`;
  if (turningsUsed < 0) yield `${id} has used ${turningsUsed} turnings`;
}

/** A flame is in hand or on the ground. Only one that has just been snatched may be in a pack, until its next settling. */
function* flamesAreTended({ id, items, memory }: Creature): Faults {
  const lit = items.filter(isLit);
  for (const item of lit)
    if (["torch", "lantern"].includes(item.id) && item.state !== "held" && item.state !== "dropped")
      yield `${id}'s ${item.id} burns while it is ${item.state}`;
  for (const { item, abandoned } of memory.fallenLights ?? [])
    if (!abandoned && !lit.some((each) => each.id === item && each.state === "dropped"))
      yield `${id}'s ${item} lights ground that it does not lie on`;
}

function* secretsAreKept({ table, asked }: Play, id: string, card: Card): Faults {
  const { whisper } = table.host.message(id) ?? { whisper: [] };
  if (whisper.length && !whisper.includes(GM)) yield `the GM cannot read ${id}`;
  for (const player of table.world.users.filter(
    (user) => !user.isGM && (!whisper.length || whisper.includes(user.id)),
  )) {
    const { isWhole, events, at, need } = shownOf(card, player);
    const { user, mode = "public" } = asked.get(id) ?? {};
    const mayReadRoll = mode === "public" || (mode !== "blind" && user === player.id);
    if (!mayReadRoll && (isWhole || events.some(({ type }) => /rolled$/i.test(type))))
      yield `${player.id} reads the private ${id}`;
    // A blow from hiding is felt, under no name, and word of surprise names nobody.
    const told = stringsIn([
      at,
      need && "throw" in need && need.throw.by,
      events
        .filter(({ type }) => !/^(attackRolled|damageRolled|noSurprise|surpriseForAll)$/.test(type))
        .map(({ on }) => on),
    ]);
    for (const [creature, { hidden }] of Object.entries(card.cast))
      if (hidden && told.has(creature)) yield `${id} shows ${creature} to ${player.id}`;
    for (const event of events) {
      if (!card.cast[event.on] && event.on && event.on !== HAZARD.id && event.on !== "hoard")
        yield `${id} does not know who ${event.on} is`;
      if ("hp" in event && event.hp !== null && !card.cast[event.on]?.open)
        yield `${id} shows ${event.on}'s hit points`;
    }
  }
}

function* isSound(table: Table, id: string, card: Card): Faults {
  const text = JSON.stringify(table.world.posts.get(id)?.text);
  if (text.length > 3000 + 1500 * Object.keys(card.cast).length) yield `${id} takes ${text.length} bytes`;
  for (const { on, why } of card.missed ?? [])
    if (why === "altered") yield `${id} could not read back what it wrote to ${on}`;
  if (card.state === "applying") yield `${id} is half written`;
  if (new Set(card.taken).size < card.taken.length) yield `an offer of ${id} was taken twice`;
  for (const event of card.events)
    if (event.type === "offered" && card.taken.includes(offerKey(event)) && card.lapsed?.includes(offerKey(event)))
      yield `an offer of ${id} is both taken and lapsed`;
}

/** The rules are where the tracker is, unless the GM has something to answer. */
function* timeIsInOrder({ world, cards }: Table): Faults {
  const { combat, notices } = world;
  if (!combat?.round || !combat.progress) return;
  const { round } = combat.progress;
  const asking = cards.filter(
    ({ card }) => card.state === "asking" && !card.reading && card.madeAt?.combat === combat.id,
  );
  for (const { id, card } of asking)
    if (card.clock && card.clock.round < round) yield `round ${round} began with ${id} unanswered`;
  const isAsked = notices.some((notice) => notice.about === "leap" && notice.to === combat.round);
  if (combat.round > round && !asking.length && !isAsked) yield `the rules are stuck in round ${round}`;
}

/** The rules are up with the world's clock, unless the GM has something to answer, and no fight's round goes uncounted. */
function* clocksAgree({ world, host, cards }: Table): Faults {
  const { combat, almanac } = world;
  const isAsking = cards.some(({ card }) => card.state === "asking");
  const isBehindTheTracker = combat?.progress && combat.round > combat.progress.round;
  const slack = combat?.round ? ROUNDS_OWN_SECONDS : SECONDS_PER_ROUND;
  if (leadOf(host) >= slack && !isAsking && !isBehindTheTracker)
    yield `the rules are ${leadOf(host)} s behind the clock`;
  if (combat?.round && combat.progress && (almanac?.fights[combat.id]?.round ?? 0) < combat.progress.round)
    yield `round ${combat.progress.round} is not on the clock`;
}

/** Each character's story holds just what the standing cards tell of it, and no name that is kept from players. */
function* storiesAreTrue({ world, cards }: Table): Faults {
  const told = cards.flatMap(({ id, card }) =>
    entriesOf(card).map(([on, entry]) => ({ id, body: card.cast[on]?.actor ?? world.figures.get(on)?.body, entry })),
  );
  const inWords = (card: string, entry: object) => JSON.stringify([card, Object.entries(entry).sort()]);
  for (const [id, { creature, story }] of world.bodies) {
    if (creature.profile.rank !== "pc") continue;
    const isOfACard = ([field]: [string, unknown]) => !["card", "key", "date", "scene"].includes(field);
    const kept = (story?.entries ?? []).filter(({ card }) => cards.some((each) => each.id === card));
    const has = kept.map((entry) => inWords(entry.card, Object.fromEntries(Object.entries(entry).filter(isOfACard))));
    const due = told.filter(({ body }) => body === id).map((each) => inWords(each.id, each.entry));
    for (const entry of has) if (!due.includes(entry)) yield `no card tells ${id}'s ${entry}`;
    if (!Object.keys(story?.older ?? {}).length && has.length !== due.length) yield `${id} lacks one of ${due.join()}`;
    for (const { card, other } of kept)
      for (const { name, alias } of Object.values(cards.find((each) => each.id === card)?.card.cast ?? {}))
        if (alias !== null && other === name) yield `${id}'s story names ${name}`;
  }
}

/** `changed` is the cards that have been stored since the last look. */
export function* faultsAt(play: Play, changed: readonly { id: string; card: Card }[]): Faults {
  const { table } = play;
  for (const error of table.world.errors)
    yield `the referee threw: ${error instanceof Error ? error.stack : String(error)}`;
  for (const creature of [...table.world.figures.keys()].map((id) => table.get(id))) {
    yield* conditionsHaveCauses(table, creature);
    yield* bodiesArePossible(creature);
    yield* flamesAreTended(creature);
  }
  for (const { id, card } of changed) {
    yield* secretsAreKept(play, id, card);
    yield* isSound(table, id, card);
  }
  for (const [id, { card }] of table.world.posts) if (card === null) yield `${id} cannot be read back`;
  yield* timeIsInOrder(table);
  yield* clocksAgree(table);
  yield* storiesAreTrue(table);
}
