import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { OPEN_FIELD } from "../../src/engine/situation.ts";
import { writeChanges } from "../../src/foundry/referee/write.ts";
import { creatureOfParticipant } from "../../src/foundry/world/creatures.ts";
import { findParticipant } from "../../src/foundry/world/participants.ts";
import { changesOf } from "../../src/rules/game/resolve.ts";
import { COMMONER, type Creature } from "../../src/rules/model/creature.ts";
import { varied } from "../rules/bout.ts";
import { actionsOf, fights } from "../rules/random-fights.ts";

const ID = "Scene.scene.Token.token";
const PIXELS = 100;

/** A document that holds only JSON, and is updated by merging, with dots in a key as a path. */
function stored(data: object) {
  const merge = (into, [key, ...deeper]: string[], value) => {
    if (deeper.length) merge((into[key] ??= {}), deeper, value);
    else if (value?.constructor !== Object) into[key] = value;
    else for (const [inner, part] of Object.entries(value)) merge((into[key] ??= {}), inner.split("."), part);
  };
  const document = {
    ...data,
    getFlag: (scope: string, key: string) => document.flags?.[scope]?.[key],
    async update(changes: object) {
      for (const [key, value] of Object.entries(JSON.parse(JSON.stringify(changes))))
        merge(document, key.split("."), value);
    },
  };
  return document;
}

function collection(contents) {
  const get = (wanted: string) => contents.find(({ id }) => id === wanted);
  return { contents, get, has: (id: string) => !!get(id), find: (test) => contents.find(test) };
}

/** A world of one blank actor in a combat, with a blank item for each of the creature's. */
function blankWorld({ profile: { rank }, items, at }: Creature) {
  const blanks = items.map(({ id, type, kind }) =>
    stored({ id, sort: 0, type: type === "shield" ? "armor" : type, system: { kind: kind ?? type } }),
  );
  const [inventory, effects] = [collection(blanks), collection([])];
  const actor = stored({
    uuid: "Actor.actor",
    type: rank === "pc" ? "character" : "monster",
    system: {},
    items: inventory,
    effects,
    statuses: new Set(),
    async createEmbeddedDocuments(_, all) {
      effects.contents.push(...all.map((data) => stored({ ...data, id: data._id, statuses: new Set() })));
    },
    updateEmbeddedDocuments: (_, all) => Promise.all(all.map((data) => inventory.get(data._id).update(data))),
  });
  const scene = { grid: { size: PIXELS, units: "ft" } };
  const token = stored({
    id: "token",
    move: async ([position]) => token.update({ _source: position }),
    uuid: ID,
    actor,
    parent: scene,
    _source: { x: 0, y: 0, elevation: 0 },
    getCenterPoint: (position) => position,
  });
  const combatant = stored({ id: "combatant", tokenId: token.id, token, actor });
  const combat = {
    combatants: collection([combatant]),
    updateEmbeddedDocuments: (_, [data]) => combatant.update(data),
  };
  vi.stubGlobal("game", {
    scenes: new Map([["scene", { tokens: collection([token]) }]]),
    combats: collection([combat]),
    settings: { get: () => undefined },
    i18n: { localize: String },
  });
  return (): Creature => ({ ...creatureOfParticipant(findParticipant(ID), combatant), ...(!at && { at }) });
}

vi.mock("../../src/foundry/referee/arrival.ts", () => ({ untilArrived: (_token, _place, move) => move }));
vi.stubGlobal("CONST", { TOKEN_DISPOSITIONS: {} });
vi.stubGlobal("ActiveEffect", { implementation: { fromStatusEffect: () => ({ toObject: () => ({}) }) } });

/** Every fact that the rules can change, and that the two do not share. */
function differences(from: Creature, to: Creature) {
  const situation = { actionId: "", creatures: new Map([[to.id, from]]), field: OPEN_FIELD, clock: null };
  return changesOf(situation, { creatures: new Map([[to.id, to]]), transfers: [], goods: [] });
}

it("every creature can be stored by the referee's writer, and read back from its documents", async () => {
  const actions = fc.sample(fights, { seed: 2009, numRuns: 40 }).flatMap((fight) => [...actionsOf(fight)]);
  /** One creature for each mixture of things that an action changed. */
  const kinds = new Map<string, Creature>();
  for (const { before, resolution } of actions.filter((action) => action.resolution.status === "resolved")) {
    const changes = changesOf(before, resolution);
    for (const [id, creature] of resolution.creatures) {
      const changed = changes.filter(({ on }) => on === id).map((change) => change.field ?? change.after?.name);
      kinds.set(changed.sort().join(), creature);
    }
  }
  expect(kinds.size).toBeGreaterThan(60);
  // Some numbers, such as CON, seldom change in a fight.
  const numbers = Object.entries(COMMONER).filter(([key, value]) => key !== "at" && typeof (value ?? 0) === "number");
  kinds.set("every number", varied({ ...Object.fromEntries(numbers.map(([key]) => [key, 3])), rank: "pc" }));

  for (const [kind, creature] of kinds) {
    const read = blankWorld(creature);
    // Only a scenario counts spells spent or leaves gear uncounted, and only a character keeps experience.
    const items = creature.items.map((item) => ({ ...item, quantity: item.quantity ?? 1 }));
    const affairs = read().affairs && { ...read().affairs, gp: 3, level: 2, employer: "Actor.boss", arrears: 7 };
    const kept = { items, affairs, spellsExpended: 0, ...(creature.profile.rank !== "pc" && { xp: 0 }) };
    const wanted = { ...creature, id: ID, ...kept };
    const changes = differences(read(), wanted);
    expect(changes, kind).not.toEqual([]);
    await writeChanges(changes, () => ({}));
    expect(differences(read(), wanted), kind).toEqual([]);
  }
});
