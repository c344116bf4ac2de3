import { dequal } from "dequal";
import * as v from "valibot";
import type { Change, OwnerChange } from "../../../src/engine/changes.ts";
import { has } from "../../../src/engine/conditions.ts";
import type { Throw } from "../../../src/engine/dice.ts";
import type { GoodsChange } from "../../../src/engine/goods-change.ts";
import { type Progress, ProgressSchema } from "../../../src/engine/progress-schema.ts";
import { stringsIn } from "../../../src/engine/references.ts";
import type { Card, Names } from "../../../src/referee/card.ts";
import type { Delivery, Host, Notice } from "../../../src/referee/host.ts";
import { packCard } from "../../../src/referee/pack-card.ts";
import { unpackCard } from "../../../src/referee/packing.ts";
import { type Entry, NO_STORY, rewritten, StorySchema } from "../../../src/referee/story.ts";
import { ConditionSchema, MemorySchema } from "../../../src/rules/game/schemas.ts";
import { stateOnArrival } from "../../../src/rules/mechanics/bearing.ts";
import { type Almanac, AlmanacSchema } from "../../../src/rules/model/almanac.ts";
import { isCarried, type Item } from "../../../src/rules/model/item.ts";
import { itemOf, NOBODY } from "../../../src/rules/sheets/item-of.ts";
import { booksOf, wareOf } from "./books.ts";
import { type Body, GM, type MemoryWorld, UNROLLED } from "./world.ts";

function changeItems(body: Body, change: (item: Item) => Item | Item[]) {
  body.creature = { ...body.creature, items: body.creature.items.flatMap(change) };
}

/** The host of one GM's tab. */
export class MemoryHost implements Host {
  constructor(private readonly world: MemoryWorld) {}

  rules = () => this.world.rules;
  customs = () => this.world.customs;
  users = () => this.world.users;
  books = (_deal, player?: string) => Promise.resolve(booksOf(this.world, player));
  mayEngage = () => true;
  isOnDuty = () => this.world.onDuty === this;
  notify = (notice: Notice) => void this.world.notices.push(notice);
  report = (error: unknown) => void this.world.errors.push(error);
  creature = (id: string) => this.world.creature(id);
  bodyOf = (id: string) => this.world.figures.get(id)?.body ?? null;
  bearerOf = (body: string) => [...this.world.figures].find(([, figure]) => figure.body === body)?.[0] ?? null;
  combatIds = () => (this.world.combat ? [this.world.combat.id] : []);
  unfinished = () => [...this.world.posts.keys()];
  idFor = (name?: string) => name?.replace(/\W/g, "_") ?? this.world.newId("card");

  #everyone() {
    return [...this.world.figures.keys()].flatMap((id) => this.creature(id) ?? []);
  }

  #namesIn(data: unknown): Names {
    const words = stringsIn(data);
    const named = this.#everyone().filter(({ id }) => words.has(id));
    const items = named.flatMap((creature) => creature.items).filter(({ id }) => words.has(id));
    const cast = named.flatMap(({ id }) => [this.world.identity(id) ?? []].flat().map((identity) => [id, identity]));
    return {
      cast: Object.fromEntries(cast),
      items: Object.fromEntries(items.map(({ id }) => [id, { name: id, img: "" }])),
    };
  }

  look(named: readonly string[], actionId = "", combatId?: string | null) {
    const { combat, field, order } = this.world;
    const isAround = combat && (combat.round > 0 || named.some((id) => combat.rows.has(id)));
    const isInIt = combatId === undefined ? isAround : combatId === combat?.id;
    const { round = 1, begun = [] } = combat?.progress ?? {};
    const clock =
      combat && isInIt
        ? { combat: combat.id, round: combat.round && round, combatants: order.filter(Boolean), begun }
        : null;
    const creatures = new Map(this.#everyone().map((each) => [each.id, clock ? each : { ...each, ...UNROLLED }]));
    const time = this.world.almanac?.now ?? Math.floor(this.world.time);
    return { situation: { actionId, creatures, field, clock, time }, namesIn: (data: unknown) => this.#namesIn(data) };
  }

  afflicted() {
    const ids = this.#everyone().flatMap(({ id, conditions, engaging }) =>
      conditions.length + engaging.length ? id : [],
    );
    return ids.length ? [ids] : [];
  }

  worldTime = () => this.world.time;
  almanac = () => this.world.almanac;
  setWorldTime = (time: number) => this.#trip(() => (this.world.time = time));
  saveAlmanac = (almanac: Almanac) => this.#trip(() => (this.world.almanac = v.parse(AlmanacSchema, almanac)));

  async expedition() {
    const { company } = this.timeBound();
    const rations = company.flatMap((on) =>
      [...(this.world.bodyOf(on)?.records ?? [])].flatMap(([item, { name }]) =>
        /rations/i.test(name) ? { on, item, isFresh: /fresh/i.test(name) } : [],
      ),
    );
    const members = company.filter((id) => !this.world.creature(id)?.profile.isParty);
    return { haunt: this.world.haunt, members, rations };
  }

  timeBound() {
    const everyone = this.#everyone();
    const listed = [...this.world.bodies.values()].flatMap(({ party }) => party?.members.map(({ uuid }) => uuid) ?? []);
    const company = everyone.filter(
      ({ id, profile, affairs }) => profile.isParty || listed.includes(id) || affairs?.employer,
    );
    return { company: company.map(({ id }) => id), others: everyone.map(({ id }) => id) };
  }

  #spendAWrite() {
    if (this.isOnDuty() && this.world.writesLeft-- <= 0) this.world.onDuty = null;
    if (!this.isOnDuty()) throw new Error("Off duty.");
  }

  #handOver({ on, item: id, to, becomes, share, after }: OwnerChange) {
    const [giver, taker] = [this.world.bodyOf(on), this.world.bodyOf(to)];
    const item = giver?.creature.items.find((own) => own.id === id);
    if (!giver || !taker || !item || (share && item.quantity !== share.had)) return;
    const count = share?.count ?? item.quantity ?? 1;
    const unlit = share && "litAt" in item && { litAt: null, burnLeft: 0 };
    const arriving = { ...item, ...unlit, id: becomes, quantity: count };
    if (taker.creature.items.some((own) => own.id === becomes))
      changeItems(taker, (own) => (own.id === becomes ? { ...own, quantity: (own.quantity ?? 1) + count } : own));
    else {
      const placed = isCarried(arriving)
        ? { ...arriving, state: stateOnArrival(taker.creature, { ...arriving, state: after }) }
        : arriving;
      taker.creature = { ...taker.creature, items: [...taker.creature.items, placed] };
    }
    if (giver.records?.has(id)) (taker.records ??= new Map()).set(becomes, giver.records.get(id));
    const left = (item.quantity ?? 1) - count;
    changeItems(giver, (own) => (own.id !== id ? own : left ? { ...own, quantity: left } : []));
  }

  #stock({ item: id, after }: GoodsChange, body: Body) {
    const item = after && itemOf(this.world.rules, wareOf(id, after.record), NOBODY);
    changeItems(body, (own) => (own.id === id ? [] : own));
    if (!item) return;
    const placed = isCarried(item) ? { ...item, state: stateOnArrival(body.creature, item) } : item;
    body.creature = { ...body.creature, items: [...body.creature.items, placed] };
    (body.records ??= new Map()).set(id, after.record);
  }

  #make(change: Change, body: Body) {
    if (change.of === "owner") this.#handOver(change);
    else if (change.of === "goods") this.#stock(change, body);
    else if (change.of === "item")
      changeItems(body, (item) => (item.id === change.item ? { ...item, [change.field]: change.after } : item));
    else if (change.of === "condition") {
      const others = body.creature.conditions.filter(({ id }) => id !== change.id);
      body.creature = {
        ...body.creature,
        conditions: change.after ? [...others, v.parse(ConditionSchema, change.after)] : others,
      };
    } else if (change.field === "at" || change.field === "engaging")
      Object.assign(this.world.figures.get(change.on) ?? {}, { [change.field]: change.after });
    else if (change.field in UNROLLED)
      Object.assign(this.world.combat?.rows.get(change.on) ?? {}, { [change.field]: change.after });
    else if (this.world.mayWrite(change.on))
      body.creature = {
        ...body.creature,
        [change.field]: change.field === "memory" ? v.parse(MemorySchema, change.after) : change.after,
      };
  }

  async write(changes: readonly Change[]) {
    this.world.roundTrips++;
    await Promise.resolve();
    for (const id of new Set(changes.map(({ on }) => on))) {
      this.#spendAWrite();
      for (const change of changes.filter(({ on }) => on === id)) {
        const body = this.world.bodyOf(id);
        if (body) this.#make(change, body);
        if (body && body.creature.hp === body.creature.maxHp) this.world.topped.add(`${this.bodyOf(id)} hp`);
      }
    }
  }

  async chronicle(card: string, pages: ReadonlyMap<string, readonly Entry[]>) {
    if (!this.isOnDuty()) throw new Error("Off duty.");
    if (!this.world.dates.has(card)) this.world.dates.set(card, this.world.dates.size);
    const occasion = { card, date: this.world.dates.get(card) ?? 0, scene: "" };
    for (const [id, entries] of pages) {
      const body = this.world.bodies.get(id);
      if (body?.creature.profile.rank !== "pc") continue;
      const story = v.parse(StorySchema, rewritten(body.story ?? NO_STORY, occasion, entries));
      if (!dequal(story, body.story ?? NO_STORY)) await this.#trip(() => (body.story = story));
    }
  }

  combat(id: string) {
    const { combat, order } = this.world;
    if (combat?.id !== id) return null;
    const { round, turn, rows, progress } = combat;
    const creatures = order.map(this.creature);
    const sides = creatures.map((each) => (!each || has(each, "dead") ? null : each.profile.side));
    return {
      id,
      started: round > 0,
      tracker: { round, turn, order, ...(this.world.rules.sideInitiative && { sides }) },
      progress,
      withoutInitiative: order.filter((each) => rows.get(each)?.initiative === null),
      firstStanding: Math.max(0, sides.findIndex(Boolean)),
    };
  }

  async #trip(write: () => void) {
    this.#spendAWrite();
    this.world.roundTrips++;
    await Promise.resolve();
    write();
  }

  saveProgress(id: string, progress: Progress, to = {}) {
    return this.#trip(
      () =>
        this.world.combat?.id === id &&
        Object.assign(this.world.combat, { progress: v.parse(ProgressSchema, progress) }, to),
    );
  }

  message(id: string) {
    const post = this.world.posts.get(id);
    if (!post) return null;
    const { author, whisper, blind, request, text, card = null, isEdited } = post;
    const believed = author === GM ? card : null;
    return { author, whisper, blind, request, card: believed, isAnswered: text !== undefined, isUnedited: !isEdited };
  }

  store(id: string, card: Card, { whisper }: Delivery) {
    return this.#trip(() => {
      const text = packCard(card);
      const request = this.world.posts.get(id)?.request ?? null;
      this.world.posts.set(id, { author: GM, whisper, blind: false, request, text, card: unpackCard(text) });
    });
  }

  remove(id: string) {
    return this.#trip(() => this.world.posts.delete(id));
  }

  throwFor(request: Throw) {
    const faces = this.world.chance.roll(request);
    const loaded = this.world.loaded.get(request.purpose) ?? [];
    return faces ? { ...request, faces: faces.map((face) => loaded.shift() ?? face) } : null;
  }

  cup() {
    return { roll: (request: Throw) => Promise.resolve(this.throwFor(request)), show: () => Promise.resolve(false) };
  }
}
