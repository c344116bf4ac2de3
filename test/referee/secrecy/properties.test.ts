import fc from "fast-check";
import { expect, it } from "vitest";
import { stringsIn } from "../../../src/engine/references.ts";
import type { Identity } from "../../../src/referee/knowledge.ts";
import { knowledgeIn, shownOf, type Telling } from "../../../src/referee/shown.ts";
import type { ShownEvent } from "../../../src/referee/shown-events.ts";
import { whisperOf } from "../../../src/referee/whisper.ts";
import { runs } from "../../effort.ts";
import { actionsOf, fights } from "../../rules/random-fights.ts";
import { ANN, CAST, CY, GM, identity, whisper } from "./table.ts";

const monster = (name: string) =>
  fc
    .record({ isTokenHidden: fc.boolean(), isRowHidden: fc.boolean(), alias: fc.constantFrom(null, "Brute") })
    .map((more) => identity(name, more));
const casts = fc.record({ b: monster("Ogre"), c: monster("Troll"), d: monster("Orc") });

/** Every card of a random fight in which only `a` is a player's. */
function randomCards(): Telling[] {
  return fc.sample(fc.tuple(fights, casts), { seed: 2008, numRuns: runs(1200) }).flatMap(([fight, monsters]) => {
    const cast: Record<string, Identity> = { a: CAST.a, ...monsters };
    return [...actionsOf(fight)].flatMap(({ intent, events, resolution, answers }): Telling[] => [
      resolution.status === "blocked"
        ? { state: "blocked", intent, events, cast, block: resolution.block }
        : { state: "applied", intent, events, cast },
      ...answers.map(({ question }) => ({ state: "asking", intent, events: [], cast, need: { question } })),
    ]);
  });
}

const cards = randomCards();
const ONLOOKER = { ...CY, owns: () => false };
const hiddenIn = ({ cast }: Telling, data: unknown) => [...stringsIn(data)].filter((id) => cast[id]?.hidden);

/** Those of the cards' shown events that break a rule. */
function breaking(isBroken: (event: ShownEvent, card: Telling) => boolean, among = cards, reader = ONLOOKER) {
  const shown = among.flatMap((card) => shownOf(card, reader).events.map((event) => ({ event, card })));
  expect(shown.length).toBeGreaterThan(100);
  return shown.filter(({ event, card }) => isBroken(event, card)).map(({ event }) => event);
}

const DONE_BY_ANOTHER = ["taken", "pushed", "dragged", "steppedAside", "cutDown"];

/** What is seen to come from somewhere, or to go somewhere, has its other end under an alias. */
function isSeenAtOneEnd(event: ShownEvent, { cast, events }: Telling): boolean {
  const isSeen = (id: string | null) => id !== null && !cast[id]?.hidden;
  if (event.type === "damageRolled") return events.some(({ type, on }) => type === "damaged" && isSeen(on));
  if (event.type === "attackRolled" || event.type === "maneuverRolled") return isSeen(event.on) || isSeen(event.other);
  return DONE_BY_ANOTHER.includes(event.type) && isSeen(event.on);
}

it("no event speaks of a hidden creature, but as the far end of a blow", () => {
  const leaks = breaking((event, card) => hiddenIn(card, event).length > 0 && !isSeenAtOneEnd(event, card));
  expect([...new Set(leaks.map(({ type }) => type))]).toEqual([]);
});

it("no target, question or block is a hidden creature", () => {
  const leaks = cards.filter((card) => {
    const { at, need, block } = shownOf(card, ONLOOKER);
    return hiddenIn(card, [at, need, block]).length;
  });
  expect(leaks).toEqual([]);
});

it("a card of which only hidden creatures are part goes to no player", () => {
  const unseen = cards.filter((card) => {
    const named = [...stringsIn([card.intent, card.events, card.need, card.block])].flatMap(
      (id) => card.cast[id] ?? [],
    );
    return named.length > 0 && named.every(({ hidden }) => hidden);
  });
  expect(unseen.length).toBeGreaterThan(100);
  expect(unseen.filter((card) => whisperOf(card, [GM, ANN]).join() !== "gm")).toEqual([]);
});

it("no secret name or portrait can be had for any creature that is shown", () => {
  const leaks = cards.filter((card) =>
    [...stringsIn(shownOf(card, ANN))].some((id) => {
      const [truth, known] = [card.cast[id], knowledgeIn(card, ANN, id)];
      return truth && ((truth.alias !== null && known.name === truth.name) || (truth.hidden && known.img !== ""));
    }),
  );
  expect(leaks).toEqual([]);
});

it("no event has a monster's hit points, AC, saves or CMB", () => {
  const hasNumber = (event: ShownEvent): boolean => {
    if ("defence" in event && event.other !== "a" && event.defence.length) return true;
    if (event.on === "a") return false;
    if (event.type === "saveRolled" || event.type === "maneuverRolled")
      return event.total !== null || event.modifiers.length > 0 || ("target" in event && event.target !== null);
    return ("hp" in event && event.hp !== null) || ("target" in event && event.target !== null);
  };
  expect(breaking(hasNumber)).toEqual([]);
});

it("a private roll shows a player no dice, and nothing that is not their own creature's", () => {
  const secret = cards.map((card) => ({ ...card, readers: [] }));
  const isOthers = (event: ShownEvent) => !stringsIn(event).has("a") || /"faces?"/.test(JSON.stringify(event));
  expect(breaking(isOthers, secret, ANN)).toEqual([]);
  expect(secret.filter((card) => !whisper(card).includes("gm"))).toEqual([]);
});

it("the GM is shown all of every card", () => {
  const lacking = cards.filter((card) => {
    const { events, need, block } = shownOf({ ...card, readers: ["ann"] }, GM);
    return events !== card.events || need !== (card.need ?? null) || block !== (card.block ?? null);
  });
  expect(lacking).toEqual([]);
});
