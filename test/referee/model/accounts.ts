/** Coins, things and XP come and go only as the standing cards say. It reads what was asked and told, never what was written. */
import type { Card } from "../../../src/referee/card.ts";
import { worthOf } from "../../../src/rules/model/coins.ts";
import { SHOP } from "../campaign.ts";
import type { Table } from "../memory/table.ts";

type Amounts = Generator<[string, number]>;

function* held({ world }: Table): Amounts {
  for (const { creature, records } of world.bodies.values()) {
    const { affairs, items, xp } = creature;
    yield ["copper", worthOf(affairs ?? {})];
    yield ["xp", xp];
    yield ["levels", affairs?.level ?? 0];
    yield ["winnings", (affairs?.unpaidGold ?? 0) + (affairs?.unpaidXp ?? 0)];
    for (const { id, quantity } of items) yield [records?.get(id)?.name ?? id, quantity ?? 1];
  }
}

/** What crosses the party's edge. Paying, giving, wages and splitting are not here, so they must add up to nothing. */
function* broughtBy({ intent, events }: Card): Amounts {
  if (intent.do === "buy" || intent.do === "setOut")
    for (const { source, count } of intent.wares) {
      const { cost = 0, quantity = 1 } = SHOP[source].system;
      yield [SHOP[source].name, quantity * count];
      if (!intent.free) yield ["copper", -Math.round(100 * cost * quantity) * count];
    }
  if (intent.do === "setOut") yield ["copper", 100 * intent.gold];
  if (intent.do === "levelUp") yield ["levels", 1];
  if (intent.do === "keepXp") yield ["winnings", intent.xp];
  if (intent.do === "award" && events.length) yield ["xp", intent.xp];
  if (intent.do === "takeHoard") {
    const { coins, gems, magic } = intent.hoard;
    yield ["copper", worthOf(coins)];
    yield ["winnings", Math.floor(worthOf(coins) / 100)];
    for (const { name, count, worth } of gems)
      yield* [
        [name, count],
        ["winnings", count * worth],
      ];
    for (const { looks } of magic) yield [looks, 1];
  }
  for (const { what, words, coins, xp } of events.filter(({ type }) => type === "entry")) {
    if (what === "earned") yield ["xp", xp];
    if (what === "broughtBack" || what === "overcame") yield ["winnings", -xp];
    if (what !== "sold") continue;
    const [name, count = 1] = words.thing.split(" ×");
    yield* [
      [name, -count],
      ["copper", worthOf(coins)],
    ];
  }
}

function totalled(amounts: Iterable<[string, number]>) {
  const totals = new Map<string, number>();
  for (const [name, amount] of amounts) totals.set(name, (totals.get(name) ?? 0) + amount);
  return totals;
}

export function auditOf(table: Table) {
  const atFirst = [...held(table)];
  return function* () {
    const standing = table.cards.filter(({ card }) => card.state === "applied");
    const due = totalled([...atFirst, ...standing.flatMap(({ card }) => [...broughtBy(card)])]);
    const found = totalled(held(table));
    for (const name of new Set([...due.keys(), ...found.keys()])) {
      const [is, should] = [found.get(name) ?? 0, due.get(name) ?? 0];
      if (is !== should) yield `there are ${is} ${name}, and the cards account for ${should}`;
    }
    for (const [id, { creature }] of table.world.bodies)
      for (const [name, count] of Object.entries({ ...creature.affairs, xp: creature.xp }))
        if (Number(count) < 0) yield `${id} has ${count} ${name}`;
  };
}
