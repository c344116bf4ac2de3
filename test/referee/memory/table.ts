/** What the people at a table can do to a world in memory, and what the listeners then tell the referee. */
import { SECONDS_PER_ROUND } from "../../../src/engine/durations.ts";
import { NO_PROGRESS } from "../../../src/engine/progress-schema.ts";
import type { Place } from "../../../src/engine/values.ts";
import type { Card } from "../../../src/referee/card.ts";
import { Referee } from "../../../src/referee/referee.ts";
import type { Reply, Request } from "../../../src/referee/request.ts";
import { almanacAt } from "../../../src/rules/model/almanac.ts";
import type { Condition } from "../../../src/rules/model/condition.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import type { Rules } from "../../../src/rules/model/declared.ts";
import type { Intent } from "../../../src/rules/model/intent.ts";
import type { Profile } from "../../../src/rules/model/profile.ts";
import { at, varied, weapon } from "../../rules/bout.ts";
import { MemoryHost } from "./host.ts";
import { GM, MemoryWorld, UNROLLED } from "./world.ts";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];
export type Member = Partial<Creature & Profile> & { owner?: string; hidden?: boolean; alias?: string };

export class Table {
  readonly world: MemoryWorld;
  host: MemoryHost;
  referee: Referee;

  constructor(rules: Rules, members: Record<string, Member>, seed?: number) {
    this.world = new MemoryWorld(rules, ["ann", "bob"], seed);
    this.world.almanac = almanacAt(0);
    this.host = this.world.onDuty = new MemoryHost(this.world);
    this.referee = new Referee(this.host);
    for (const [id, member] of Object.entries(members)) this.add(id, member);
  }

  add(id: string, { owner, hidden = false, alias, ...more }: Member) {
    const kind = owner ? ({ side: "party", rank: "pc" } as const) : ({ side: "foes" } as const);
    const creature = varied({ at: at(this.world.figures.size), items: [weapon()], ...kind, ...more });
    const body = `Actor.${id}`;
    this.world.bodies.set(body, {
      creature,
      owner: owner ?? null,
      alias: alias ?? null,
      isLinked: owner !== undefined,
    });
    this.world.figures.set(id, { body, at: creature.at, engaging: creature.engaging, hidden });
  }

  get(id: string) {
    const creature = this.world.creature(id);
    if (!creature) throw new Error(`There is no ${id}.`);
    return creature;
  }

  conditions = (id: string) =>
    this.get(id)
      .conditions.map(({ name }) => name)
      .sort();

  card(id: string): Card {
    const card = this.host.message(id)?.card;
    if (!card) throw new Error(`There is no card on ${id}.`);
    return card;
  }

  get cards() {
    return [...this.world.posts].flatMap(([id, { card, author }]) => (card && author === GM ? { id, card } : []));
  }

  /** The ids of the cards that pass a test, oldest first. */
  where = (test: (card: Card) => boolean) => this.cards.filter(({ card }) => test(card)).map(({ id }) => id);

  load(dice: Record<string, number[]>) {
    for (const [purpose, faces] of Object.entries(dice)) this.world.loaded.set(purpose, [...faces]);
  }

  async post(author: string, request: Request, mode: RollMode = "public") {
    const id = this.world.newId("card");
    const whisper = { public: [], gm: [GM], blind: [GM], self: [author] }[mode];
    this.world.posts.set(id, { author, whisper, blind: mode === "blind", request });
    await this.referee.hear(id);
    return id;
  }

  /** Gives the card's id. */
  act(intent: Intent, user = GM, mode?: RollMode) {
    return this.post(user, { kind: "act", intent, throws: [], attended: true }, mode);
  }

  async press(card: string, reply: Reply, user = GM, revision = this.host.message(card)?.card?.revision ?? 0) {
    const request = { kind: "reply", card, revision, reply } as const;
    // Asking again begins with an Undo, which gives nothing to those who have been healed to the full.
    for (const [body, { creature }] of "reask" in reply ? this.world.bodies : [])
      if (creature.hp === creature.maxHp) this.world.topped.add(`${body} hp`);
    await (user === GM ? this.referee.press(user, request) : this.post(user, request));
  }

  take(card: string, kind: Intent["do"], user = GM) {
    const offer = this.card(card).events.findIndex((event) => event.type === "offered" && event.intent.do === kind);
    return this.press(card, { do: "take", offer }, user);
  }

  /** The GM opens another tab, which takes over. */
  async reload() {
    this.host = this.world.onDuty = new MemoryHost(this.world);
    this.world.writesLeft = Infinity;
    this.referee = new Referee(this.host);
    await this.referee.queue.add(() => this.referee.takeOver());
  }

  prepareCombat(ids = [...this.world.figures.keys()]) {
    const rows = new Map(ids.map((id) => [id, { ...UNROLLED }]));
    this.world.combat = { id: this.world.newId("combat"), round: 0, turn: 0, rows, progress: NO_PROGRESS };
  }

  async beginCombat(ids?: string[]) {
    if (!this.world.combat) this.prepareCombat(ids);
    await this.track(1);
  }

  /** As a macro or a calendar module does. */
  async moveClock(seconds: number) {
    this.world.time += seconds;
    await this.referee.keepUp();
  }

  /** As in Foundry, the clock moves for each round but the first, either way, and is heard of before the tracker is. */
  async track(round: number, turn = 0) {
    const rounds = Math.max(1, round) - Math.max(1, this.world.combat?.round ?? round);
    if (Math.abs(rounds) === 1) await this.moveClock(rounds * SECONDS_PER_ROUND);
    else this.world.time += rounds * SECONDS_PER_ROUND;
    Object.assign(this.world.combat ?? {}, { round, turn });
    await this.referee.keepUp();
  }

  nextRound = () => this.track((this.world.combat?.round ?? 0) + 1);

  nextTurn() {
    const { round = 0, turn = 0 } = this.world.combat ?? {};
    return round && turn + 1 < this.world.order.length ? this.track(round, turn + 1) : this.nextRound();
  }

  async endCombat() {
    const { combat, figures } = this.world;
    const last = combat && this.host.combat(combat.id);
    if (!combat || !last) return;
    const who = [...figures].flatMap(([id, { engaging }]) => (combat.rows.has(id) || engaging.length ? id : []));
    this.world.combat = null;
    await this.referee.combatEnded(last, { do: "endCombat", who }, {});
  }

  async changeRules(changes: Partial<Rules>) {
    this.world.rules = { ...this.world.rules, ...changes };
    await this.referee.rulesChanged();
  }

  async moveByHand(id: string, to: Place) {
    Object.assign(this.world.figures.get(id) ?? {}, { at: to });
    await this.referee.settle(() => [id]);
  }

  async markByHand(id: string, change: (conditions: readonly Condition[]) => Condition[]) {
    const body = this.world.bodyOf(id);
    if (body) body.creature = { ...body.creature, conditions: change(body.creature.conditions) };
    await this.referee.settle(() => [id]);
  }

  /** A character's sheet stays, and gets a new token where the old one stood. */
  async deleteToken(id: string, rowStays = false) {
    const { figures, bodies, combat } = this.world;
    const [figure, body] = [figures.get(id), this.world.bodyOf(id)];
    if (!figure || !body) return;
    figures.delete(id);
    if (!rowStays) combat?.rows.delete(id);
    if (combat) combat.turn = Math.max(0, Math.min(combat.turn, combat.rows.size - 1));
    if (body.isLinked) figures.set(this.world.newId("token"), { ...figure, engaging: [] });
    else bodies.delete(figure.body);
    await this.referee.settle(() => [...figures.keys()]);
  }
}
