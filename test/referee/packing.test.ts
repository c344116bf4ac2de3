import fc from "fast-check";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RecordedDice } from "../../src/engine/recorded-dice.ts";
import { stringsIn } from "../../src/engine/references.ts";
import { withIds } from "../../src/engine/renaming.ts";
import type { Situation } from "../../src/engine/situation.ts";
import { type Card, newCard } from "../../src/referee/card.ts";
import { packCard } from "../../src/referee/pack-card.ts";
import { unpackCard } from "../../src/referee/packing.ts";
import { undo } from "../../src/rules/game/resolve.ts";
import { runs } from "../effort.ts";
import { at, gear, power, rulesOf, weapon } from "../rules/bout.ts";
import { actionsOf, fights } from "../rules/random-fights.ts";
import { onRow } from "../rules/scenarios.ts";
import { type Played, Scene, stored, Table } from "./corrections/table.ts";

/** For the message's own fields and rolls. */
const MESSAGE = 1200;
const rules = rulesOf("combined");

const documentId = (name: string) => createHash("sha1").update(name).digest("base64url").slice(0, 16);
const uuidOf = (id: string) => `Scene.${documentId("scene")}.Token.${documentId(id)}`;

/** As the referee stores it, with ids as long and as random as Foundry's. */
function cardOf(played: Played, { creatures }: Situation): Card {
  const named = stringsIn([played.intent, played.events, played.changes]);
  const cast = [...creatures.keys()].filter((id) => named.has(id));
  const items = [...creatures.values()].flatMap((creature) => creature.items.map(({ id }) => id));
  const entry = (id: string) => ({
    name: `The ${documentId(`${id} name`)}`,
    img: `worlds/w/${documentId(`${id} img`)}.webp`,
  });
  const card = newCard({
    ...played,
    state: "applied",
    cast: Object.fromEntries(cast.map((id) => [id, { ...entry(id), alias: null, hidden: false, open: true }])),
    items: Object.fromEntries(items.filter((id) => named.has(id)).map((id) => [id, entry(id)])),
  });
  const made = [...stringsIn(card)].filter((id) => /^(card|action)\d/.test(id));
  const ids = [...creatures.keys()].map((id) => [id, uuidOf(id)] as const);
  const others = [...items.filter((id) => !["weapon", "gear", "spell", "potion"].includes(id)), ...made];
  return withIds(card, new Map([...ids, ...others.map((id) => [id, `${documentId(id)}.0-1`] as const)]));
}

function expectSmall(card: Card) {
  const size = Buffer.byteLength(JSON.stringify(packCard(card))) + MESSAGE;
  expect(size).toBeLessThan(3000 + 1500 * Object.keys(card.cast).length);
}

const many = <Made>(count: number, make: (index: number) => Made) =>
  Array.from({ length: count }, (_, index) => make(index));
const CRITICAL = onRow(14, { duration: [3], limb: [1], staggerSave: [1], staggerDrop: [1] });

function critical(more = {}) {
  const scene = new Scene(rules, { a: more, b: { hp: 60, maxHp: 60, ...more } });
  return cardOf(scene.attack(CRITICAL), scene.situation);
}

describe("a card's size", () => {
  it("is within its limit in any fight, and nothing of it is lost", () => {
    for (const fight of fc.sample(fights, { seed: 12, numRuns: runs(80) })) {
      for (const { world, before, intent, throws, answers } of actionsOf(fight)) {
        const card = cardOf(new Table(world, before).play(intent, new RecordedDice(throws, answers)), before);
        expectSmall(card);
        expect(unpackCard(packCard(card))).toEqual(card);
      }
    }
  });

  it.each([
    ["gear", (id: string) => gear({ id })],
    ["spells", (id: string) => ({ ...power("spell", { damage: "1d6" }), id })],
    ["stowed weapons", (id: string) => weapon({ id, state: "stowed" })],
  ])("does not grow with 500 of %s", (_, make) => {
    const laden = critical({ items: [weapon(), ...many(500, (index) => make(`item${index}`))] });
    expectSmall(laden);
    expect(laden).toEqual(critical());
  });

  it("does not grow with a monster's 500 weapons at the ready", () => {
    expectSmall(critical({ items: [weapon(), ...many(500, (index) => weapon({ id: `item${index}` }))] }));
  });

  it("does not grow with the combat, its walls or the GM's own table", () => {
    const crowd = Object.fromEntries(many(200, (index) => [`orc${index}`, { at: at(index, 9) }]));
    const walls = many(900, (index) => ({
      x1: 1.5 + index / 7,
      y1: -1,
      x2: 1.5,
      y2: 1 + index / 3,
      move: true,
      sight: true,
    }));
    const criticalRows = rules.criticalRows.map((row) => ({
      ...row,
      narration: many(15, (word) => documentId(`${row.from} ${word}`)).join(" "),
    }));
    const field = { grid: "square", feetPerSpace: 5, diagonals: "one", walls } as const;
    const scene = new Scene({ ...rules, criticalRows }, { b: { hp: 60, maxHp: 60 }, ...crowd }, { field });
    const card = cardOf(scene.attack(CRITICAL), scene.situation);
    expect(card.events.map(({ type }) => type)).toContain("pushStopped");
    expectSmall(card);
  });

  it("is under 200 bytes a head for initiative", () => {
    const scene = new Scene(rules, Object.fromEntries(many(58, (index) => [`orc${index}`, { side: "orcs" }])));
    const played = scene.do(
      { do: "initiative", who: [...scene.situation.creatures.keys()] },
      { initiative: [1, 2, 3] },
    );
    expect(played.reading.creatures).toEqual([]);
    expect(packCard(cardOf(played, scene.situation)).length).toBeLessThan(60 * 200);
  });
});

describe("reading a card back", () => {
  const card = critical();

  it("leaves its format, revision and state in plain sight", () => {
    expect(JSON.parse(packCard({ ...card, revision: 7 }))).toMatchObject({ format: 2, revision: 7, state: "applied" });
  });

  it("keeps fields that it does not know, whatever they hold", () => {
    const property = fc.property(fc.jsonValue(), fc.string({ unit: "binary" }), (novelty, name) => {
      const fuller = stored({ ...card, novelty, items: { item: { name: `${name}\ud800`, img: "" } } });
      expect(unpackCard(packCard(fuller))).toEqual(fuller);
    });
    fc.assert(property, { numRuns: runs(200) });
  });

  it("reads the cards of release 1 as they are", () => {
    const lines = readFileSync("test/fixtures/world-format-1.json", "utf8").matchAll(/"card":("(?:[^"\\]|\\.)*")/g);
    const texts = [...lines].map(([, text = ""]): string => JSON.parse(text));
    expect(texts.length).toBeGreaterThan(5);
    for (const text of texts) expect(unpackCard(text)).toEqual(JSON.parse(text));
  });

  const packed = JSON.parse(packCard(card));
  it.each([
    ["no text", card],
    ["nothing", undefined],
    ["no JSON", "{"],
    ["JSON's null", "null"],
    ["a newer format", JSON.stringify({ ...packed, format: 3 })],
    ["an unknown state", JSON.stringify({ ...packed, state: "pondering" })],
    ["half of its bulk", JSON.stringify({ ...packed, bulk: packed.bulk.slice(0, 400) })],
    ["a bulk that is not base 64", JSON.stringify({ ...packed, bulk: "?" })],
    ["a false size", JSON.stringify({ ...packed, bytes: 10 })],
    ["only a heading", JSON.stringify({ format: 1, revision: 0, state: "applying" })],
  ])("gives null for %s", (_, text) => {
    expect(unpackCard(text)).toBeNull();
  });

  it.each(["revision", "state", "intent", "throws", "answers", "events", "changes", "kept", "taken", "cast", "items"])(
    "gives null if `%s` is missing or of the wrong kind",
    (field) => {
      const spoilt = [undefined, null, true, [7]].map((value) => ({ ...card, [field]: value }));
      expect(spoilt.flatMap((one) => [packCard(one), JSON.stringify(one)]).filter(unpackCard)).toEqual([]);
    },
  );

  /** Every copy of plain data in which one value, at any depth, has been replaced. */
  function spoilings(data: unknown, value: unknown): unknown[] {
    if (typeof data !== "object" || !data) return [];
    return Object.entries(data).flatMap(([key, part]) =>
      [value, ...spoilings(part, value)].map((other) => Object.assign(structuredClone(data), { [key]: other })),
    );
  }

  it("lets through no change that Undo would throw on, and no event with a field missing", () => {
    const scene = new Scene(rules, { [uuidOf("a")]: {}, [uuidOf("b")]: {} });
    const read = (more: object) => unpackCard(JSON.stringify({ ...newCard({ intent: card.intent }), ...more })) ?? [];
    const cards = [null, undefined, "x"].flatMap((value) =>
      spoilings(card.changes, value).flatMap((changes) => read({ changes })),
    );
    for (const { changes } of cards) expect(() => undo(rules, scene.situation, changes)).not.toThrow();
    const rolled = card.events.filter(({ type }) => type === "attackRolled" || type === "damaged");
    expect(spoilings(rolled, undefined).flatMap((events) => read({ events }))).toEqual([]);
  });
});
