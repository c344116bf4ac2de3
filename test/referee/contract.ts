/** What the referee relies on in any host. It runs in Node on the world in memory, and in Chromium on the practice table. */
import { type Change, inverseOf } from "../../src/engine/changes.ts";
import { NO_PROGRESS } from "../../src/engine/progress-schema.ts";
import { newCard } from "../../src/referee/card.ts";
import type { Host } from "../../src/referee/host.ts";
import type { Request } from "../../src/referee/request.ts";
import type { Entry, Story } from "../../src/referee/story.ts";
import { writeOut } from "../../src/referee/writing.ts";
import { almanacAt } from "../../src/rules/model/almanac.ts";

/** A host that is on duty, a combat that is prepared, and what others can do meanwhile. */
export interface Stage {
  readonly host: Host;
  readonly player: string;
  /** The player's character, which has a weapon in hand, and two monsters. */
  readonly hero: string;
  readonly foe: string;
  readonly other: string;
  postAsPlayer(request: Request, cardText?: string): Promise<string>;
  storyOf(id: string): Story;
  veto(id: string): void;
  remove(id: string): Promise<void>;
  spoilProgress(): Promise<void>;
  relieve(): Promise<void>;
}

const PUBLIC = { whisper: [], settles: true };

function get({ host }: Stage, id: string) {
  const creature = host.creature(id);
  if (!creature) throw new Error(`There is no ${id}.`);
  return creature;
}

const hurt = (stage: Stage, on: string): Change => {
  const { hp } = get(stage, on);
  return { of: "creature", on, field: "hp", before: hp, after: hp - 2 };
};
const trip = (on: string): Change => ({
  of: "condition",
  on,
  id: "fall",
  before: null,
  after: { id: "fall", name: "prone" },
});
const standing = (stage: Stage): Request => ({
  kind: "act",
  intent: { do: "stand", by: stage.hero },
  throws: [],
  attended: true,
});
const cardFor = (stage: Stage) => newCard({ intent: { do: "stand", by: stage.hero }, state: "proposed", revision: 1 });

/** Each gives what it found, and what it should have. */
export const CONTRACT: Record<string, (stage: Stage) => Promise<[unknown, unknown]>> = {
  async "coins and a new item read back as written, are in the books, and can be taken away"(stage) {
    const { host, hero } = stage;
    const { affairs } = get(stage, hero);
    const record = { name: "Rope", type: "gear", system: { quantity: 2, cost: 1 } };
    const item = host.idFor("rope");
    const changes: Change[] = [
      { of: "creature", on: hero, field: "affairs", before: affairs, after: affairs && { ...affairs, ep: 7 } },
      { of: "goods", on: hero, item, before: null, after: { quantity: 2, record } },
    ];
    const read = async () => {
      const books = await host.books({ do: "sell", by: hero, item });
      return books.items(hero).flatMap(({ id, name }) => (id === item ? name : []));
    };
    const [made, had] = [await writeOut(host, changes), await read()];
    const [unmade, has] = [await writeOut(host, changes.map(inverseOf)), await read()];
    return [
      [made.missed, had, unmade.missed, has],
      [[], ["Rope"], [], []],
    ];
  },

  async "every kind of change reads back as it was written, and so does its reverse"(stage) {
    const { host, hero, foe } = stage;
    const { at, items, memory } = get(stage, hero);
    const item = items.find((each) => "state" in each && each.state === "held")?.id ?? "";
    const changes: Change[] = [
      hurt(stage, hero),
      trip(hero),
      { of: "item", on: hero, item, field: "state", before: "held", after: "dropped" },
      { of: "creature", on: hero, field: "at", before: at, after: at && { ...at, y: at.y + 1 } },
      { of: "creature", on: hero, field: "engaging", before: [], after: [foe] },
      { of: "creature", on: hero, field: "initiative", before: null, after: 4 },
      { of: "creature", on: hero, field: "memory", before: memory, after: { dyingSave: { combat: "c", round: 2 } } },
    ];
    const there = await writeOut(host, changes);
    const engagedBy = host.look([foe]).situation.creatures.get(foe)?.engagedBy;
    const afflicted = host.afflicted();
    const back = await writeOut(
      host,
      changes.map((change) => Object.assign({ ...change }, { before: change.after, after: change.before })),
    );
    return [
      [there.made.length, there.missed, engagedBy, afflicted, back.missed, host.afflicted()],
      [changes.length, [], [hero], [[hero]], [], []],
    ];
  },

  async "an item changes hands once, however often that is written"(stage) {
    const { host, hero, foe } = stage;
    const item = get(stage, hero).items[0]?.id ?? "";
    const becomes = host.idFor("a gift");
    const gift: Change = { of: "owner", on: hero, item, to: foe, becomes, before: "held", after: "stowed" };
    await host.write([gift]);
    await host.write([gift]);
    const count = (owner: string, id: string) => get(stage, owner).items.filter((each) => each.id === id).length;
    return [
      [count(hero, item), count(foe, becomes)],
      [0, 1],
    ];
  },

  async "a veto stops one creature's changes, and nobody else's"(stage) {
    const { host, foe, other } = stage;
    const before = [get(stage, foe).hp, get(stage, other).hp - 2];
    stage.veto(foe);
    const { missed } = await writeOut(host, [hurt(stage, foe), trip(foe), hurt(stage, other)]);
    return [
      [missed, get(stage, foe).hp, get(stage, other).hp, get(stage, foe).conditions],
      [[{ on: foe, why: "refused" }], ...before, []],
    ];
  },

  async "a deleted creature is nowhere, and stops nobody else's changes"(stage) {
    const { host, foe, other } = stage;
    const changes = [hurt(stage, foe), hurt(stage, other)];
    await stage.remove(foe);
    await host.write(changes);
    return [
      [host.creature(foe), host.bodyOf(foe), host.look([other]).situation.creatures.has(foe), get(stage, other).hp],
      [null, null, false, changes[1]?.after],
    ];
  },

  "a player owns their character, whose body leads back to it"({ host, hero, foe, player }) {
    const user = host.users().find(({ id }) => id === player);
    const { cast } = host.look([hero]).namesIn([hero, foe]);
    return Promise.resolve([
      [
        user?.isGM,
        user?.owns(hero),
        user?.owns(foe),
        host.bearerOf(host.bodyOf(hero) ?? ""),
        cast[hero]?.open,
        cast[foe]?.open,
      ],
      [false, true, false, hero, true, false],
    ]);
  },

  async "a card stored on a player's request is a GM's from then on"(stage) {
    const { host, player } = stage;
    const id = await stage.postAsPlayer(standing(stage));
    const { author, request, isAnswered, isUnedited } = host.message(id) ?? {};
    const wasUnfinished = host.unfinished().includes(id);
    await host.store(id, cardFor(stage), { whisper: [player], settles: true });
    const stored = host.message(id);
    const isGms = host.users().find((user) => user.id === stored?.author)?.isGM;
    return [
      [
        author,
        request,
        isAnswered,
        isUnedited,
        wasUnfinished,
        isGms,
        stored?.card,
        stored?.whisper,
        host.unfinished().includes(id),
      ],
      [player, standing(stage), false, true, true, true, cardFor(stage), [player], true],
    ];
  },

  async "a card that a player wrote is not believed"(stage) {
    const id = await stage.postAsPlayer(standing(stage), JSON.stringify({ ...cardFor(stage), format: 1 }));
    const { card, isAnswered } = stage.host.message(id) ?? {};
    return [
      [card, isAnswered],
      [null, true],
    ];
  },

  async "a card with no message makes one under its id, which can be removed twice"(stage) {
    const { host } = stage;
    const id = host.idFor("a turn");
    await host.store(id, cardFor(stage), PUBLIC);
    const card = host.message(host.idFor("a turn"))?.card;
    await host.remove(id);
    await host.remove(id);
    return [
      [card, host.message(id), host.idFor() === host.idFor(), host.idFor(id)],
      [cardFor(stage), null, false, id],
    ];
  },

  async "a combat keeps its progress, and says when that cannot be read"(stage) {
    const { host, hero } = stage;
    const [id = ""] = host.combatIds();
    const { started, progress, withoutInitiative } = host.combat(id) ?? {};
    const later = { round: 3, opened: true, begun: [hero], ended: [] };
    await host.saveProgress(id, later, { round: 3, turn: 1 });
    const [now, clock] = [host.combat(id), host.look([hero]).situation.clock];
    await stage.spoilProgress();
    return [
      [
        started,
        progress,
        withoutInitiative?.includes(hero),
        now?.progress,
        now?.tracker.turn,
        clock?.round,
        host.combat(id)?.progress,
      ],
      [false, NO_PROGRESS, true, later, 1, 3, null],
    ];
  },

  async "dice have the faces asked for, and a formula that is none gives null"({ host, hero }) {
    const cup = host.cup();
    const thrown = await cup.roll({ purpose: "check", by: hero, dice: [1, 1] }, "all");
    return [
      [
        thrown?.faces,
        await cup.roll({ purpose: "total", by: hero, dice: [], formula: "1d(" }, "all"),
        await cup.show(),
      ],
      [[1, 1], null, false],
    ];
  },

  async "a card's entries replace its earlier ones in a character's story, and a monster has none"(stage) {
    const { host, hero, foe } = stage;
    const tell = async (card: string, ...entries: Entry[]) => {
      const pages = new Map([hero, foe].map((id) => [host.bodyOf(id) ?? "", entries]));
      await host.chronicle(card, pages, [hero, foe]);
      return stage.storyOf(hero).entries.map(({ card: from, other }) => `${from} ${other}`);
    };
    const [orc, ogre] = [{ kind: "victory", other: "Orc" } as const, { kind: "wound", other: "Ogre" } as const];
    return [
      [
        await tell("a", orc),
        await tell("a", orc),
        await tell("b", orc),
        await tell("a", ogre),
        await tell("b"),
        stage.storyOf(foe).entries,
      ],
      [["a Orc"], ["a Orc"], ["a Orc", "b Orc"], ["a Ogre", "b Orc"], ["a Ogre"], []],
    ];
  },

  async "the world's clock moves either way, and a situation has the almanac's time whatever that says"({
    host,
    hero,
  }) {
    const almanac = { ...almanacAt(77), night: { ended: 70, sleepers: [hero] }, expedition: { restedAt: 5 } };
    await host.saveAlmanac(almanac);
    const times = [];
    for (const time of [50, -3e9, 77]) {
      await host.setWorldTime(time);
      times.push(host.worldTime(), host.look([hero]).situation.time);
    }
    return [
      [times, host.almanac()],
      [[50, 77, -3e9, 77, 77, 77], almanac],
    ];
  },

  async "time is passed for whoever is hurt or has a condition"(stage) {
    const { host, hero, foe, other } = stage;
    await writeOut(host, [trip(hero), trip(foe), hurt(stage, other)]);
    const bodies = host.timeBound().others.map(host.bodyOf);
    return [[hero, foe, other].map((id) => bodies.includes(host.bodyOf(id))), [true, true, true]];
  },

  async "off duty, it writes nothing"(stage) {
    const { host, foe } = stage;
    const [change, id] = [hurt(stage, foe), host.idFor()];
    await stage.relieve();
    const tries = [
      host.write([change]),
      host.chronicle(id, new Map([[host.bodyOf(stage.hero) ?? "", [{ kind: "victory" }]]]), []),
      host.store(id, cardFor(stage), PUBLIC),
      host.saveProgress(host.combatIds()[0] ?? "", NO_PROGRESS),
      host.setWorldTime(600),
      host.saveAlmanac(almanacAt(600)),
    ];
    return [
      [
        host.isOnDuty(),
        (await Promise.allSettled(tries)).map(({ status }) => status),
        get(stage, foe).hp,
        host.message(id),
      ],
      [false, tries.map(() => "rejected"), change.before, null],
    ];
  },
};
