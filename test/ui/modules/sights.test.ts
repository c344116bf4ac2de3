import { expect, test } from "vitest";
import { sightsOf } from "../../../src/ui/modules/sights.ts";

const someone = (hidden = false) => ({ name: "", alias: null, img: "", hidden, open: false });
const cast = { mage: someone(), orc: someone(), ogre: someone(), lurker: someone(true) };
const sights = (events, more = {}) =>
  sightsOf({ state: "applied", intent: { do: "round" }, readers: "all", cast, events, ...more });

const blow = (on, other, verdict, item = "club") => ({ type: "attackRolled", on, other, item, verdict });
const spell = (on) => ({ type: "spellResolved", on, item: "bolt" });
const hurt = (on) => ({ type: "damaged", on });

test("a free attack and the blow that provoked it are each seen, with their misses", () => {
  expect(sights([blow("orc", "mage", "fumble"), blow("mage", "orc", "critical", null), hurt("orc")])).toEqual([
    { by: "orc", item: "club", targets: ["mage"], missed: ["mage"] },
    { by: "mage", item: null, targets: ["orc"], missed: [] },
  ]);
});

test("a spell's touch is part of the spell, and a potion goes to whoever drinks it", () => {
  const drank = { type: "drank", on: "ogre", other: "orc", item: "tonic" };
  expect(sights([spell("mage"), blow("mage", "orc", "miss", null), drank])).toEqual([
    { by: "mage", item: "bolt", targets: ["orc"], missed: ["orc"] },
    { by: "orc", item: "tonic", targets: ["ogre"], missed: [] },
  ]);
});

test("nothing is seen to come from a hidden creature, or to go to one", () => {
  expect(sights([blow("lurker", "mage", "hit"), blow("mage", "lurker", "hit")])).toEqual([]);
  expect(sights([spell("mage"), hurt("lurker"), hurt("orc"), spell("lurker"), hurt("ogre")])).toEqual([
    { by: "mage", item: "bolt", targets: ["orc"], missed: [] },
  ]);
});

test("nothing is seen of a private roll, or of a private spell on a public card", () => {
  expect(sights([blow("orc", "mage", "hit")], { readers: ["player"] })).toEqual([]);
  const events = [spell("mage"), hurt("orc"), spell("ogre"), hurt("mage")];
  expect(sights(events, { privateTo: { mage: [] } }).map(({ by }) => by)).toEqual(["ogre"]);
});
