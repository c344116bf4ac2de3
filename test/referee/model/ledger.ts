/** Keeps the books from the cards alone, to compare with the world. */
import { hitPointsMoved } from "../../../src/engine/changes.ts";
import type { Card } from "../../../src/referee/card.ts";
import type { Creature } from "../../../src/rules/model/creature.ts";
import type { Table } from "../memory/table.ts";

type Totals = Map<string, number>;
const TALLIES = ["hp", "maxHp", "hpDrained", "con", "xp", "turningsUsed"] as const;

const add = (totals: Totals, key: string, amount: number) => totals.set(key, (totals.get(key) ?? 0) + amount);

/** Items are counted over the whole table, since they change hands. */
function totalsOf(body: string, creature: Creature, totals: Totals) {
  for (const field of TALLIES) add(totals, `${body} ${field}`, creature[field]);
  for (const item of creature.items) if (item.type === "potion") add(totals, "potions", item.quantity ?? 1);
}

export class Ledger {
  /** Each creature's sheet, remembered after its token has gone. */
  readonly #bodies = new Map<string, string>();
  readonly #potions = new Set(["potion"]);
  readonly #revisions = new Map<string, number>();
  #world: Totals = new Map();
  #cards: Totals = new Map();
  #sheets = "";

  constructor(private readonly table: Table) {
    Array.from(this.faults());
  }

  #saidBy(card: Card, totals: Totals) {
    const standing = card.state === "applied" ? card.changes : (card.was?.changes ?? []);
    for (const change of standing) {
      const shift = Number(change.after) - Number(change.before);
      if (change.of === "creature") add(totals, `${this.#bodies.get(change.on)} ${change.field}`, shift);
      if (change.of === "item" && change.field === "quantity" && this.#potions.has(change.item))
        add(totals, "potions", shift);
    }
  }

  /** What a card shows as damage is what it took off. */
  *#misstated(id: string, { state, events, changes, missed, intent }: Card) {
    if (state !== "applied" || intent.do === "spendCon" || intent.do === "rest") return;
    for (const on of new Set(events.filter(({ type }) => type === "damaged").map((event) => event.on))) {
      const own = events.filter((event) => event.on === on);
      if (own.some(({ type }) => ["healed", "instantKill", "levelLost", "felled", "raised"].includes(type))) continue;
      const told = own.reduce(
        (sum, event) =>
          sum +
          (event.type === "damaged" ? event.amount : Number(event.type === "exerted" || event.type === "worsened")),
        0,
      );
      const taken = -hitPointsMoved(changes, on);
      // A correction gives back no more than the creature has room for.
      const { hp, maxHp } = this.table.world.creature(on) ?? {};
      if (told !== taken && !(told < taken && hp === maxHp))
        yield `${id} says ${on} took ${told}, and it took ${taken} ${JSON.stringify(missed)}`;
    }
  }

  /** Since the last look, each total has moved by what the standing cards have come to say of it. */
  *faults(changed: readonly { id: string; card: Card }[] = []) {
    const { figures, bodies, topped } = this.table.world;
    for (const [id, { body }] of figures) this.#bodies.set(id, body);
    const [world, cards]: [Totals, Totals] = [new Map(), new Map()];
    for (const [body, { creature }] of bodies) {
      totalsOf(body, creature, world);
      for (const { id, type } of creature.items) if (type === "potion") this.#potions.add(id);
    }
    for (const { card } of this.table.cards) this.#saidBy(card, cards);
    const sheets = [...bodies.keys()].join();
    for (const [key, now] of world) {
      const before = this.#world.get(key);
      if (before === undefined || (key === "potions" && sheets !== this.#sheets)) continue;
      const expected = before + (cards.get(key) ?? 0) - (this.#cards.get(key) ?? 0);
      // Damage that is taken back after it has been healed cannot lift anyone over their maximum.
      const isCapped =
        expected > now && (topped.has(key) || (key.endsWith(" hp") && now === world.get(key.replace(/hp$/, "maxHp"))));
      const isLost = key === "potions" && now < expected && changed.some(({ card }) => card.kept.length);
      if (now !== expected && !isCapped && !isLost)
        yield `${key} went from ${before} to ${now}, and the cards say ${expected}`;
    }
    for (const { id, card } of changed) {
      if (this.#revisions.get(id) !== card.revision) yield* this.#misstated(id, card);
      this.#revisions.set(id, card.revision);
    }
    topped.clear();
    [this.#world, this.#cards, this.#sheets] = [world, cards, sheets];
  }
}
