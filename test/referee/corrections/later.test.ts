import { describe, expect, it } from "vitest";
import { OPEN_FIELD } from "../../../src/engine/situation.ts";
import { at, gear, marked, power, rulesOf, weapon } from "../../rules/bout.ts";
import { HIT } from "../../rules/scenarios.ts";
import { type Played, Scene } from "./table.ts";

const combined = rulesOf("combined");
const quiet = rulesOf("combined", { clobbered: false, staggeringBlows: false });
const hit = (damage: number, more = {}) => ({ toHit: HIT, damage: [damage], ...more });
const sized = (hp: number, more = {}) => ({ hp, maxHp: hp, ...more });
const orc = (hp: number, more = {}) => sized(hp, { rank: "minor", side: "orcs", morale: 8, ...more });
const types = ({ events }: Played) => events.map(({ type }) => type);
const offers = ({ events }: Played) => events.filter(({ type }) => type === "offered");
const greatsword = { items: [weapon({ damage: "1d12" })] };

describe("what has happened since", () => {
  it("leaves a spell begun since, and the attacker's new engagement", () => {
    const scene = new Scene(quiet, { c: { at: at(0, 1) } });
    const card = scene.attack(hit(6));
    scene.attack(hit(1), { target: "c" });
    scene.do({ do: "beginSpell", by: "b", item: null, targets: [] });
    scene.scale(card, 0.5);
    expect([scene.state("b"), scene.get("a").engaging]).toEqual([[17, "casting"], ["c"]]);
  });

  it("is the same roll when the target is helpless and the attacker is down", () => {
    const scene = new Scene(quiet);
    const card = scene.attack(hit(6));
    const rolled = card.events.find(({ type }) => type === "attackRolled");
    scene.edit("b", { conditions: marked("paralyzed") });
    scene.edit("a", { conditions: marked("prone", "stunned"), at: at(9) });
    scene.scale(card, 0.5);
    expect(scene.state("b")).toEqual([17, "paralyzed"]);
    expect(card.events).toContainEqual(rolled);
  });

  it("plays by the rules of its time", () => {
    const scene = new Scene(quiet, { b: sized(10) });
    const card = scene.attack(hit(4));
    scene.rules = combined;
    scene.scale(card, 2);
    expect(scene.state("b")).toEqual([2]);
  });

  it("retargets without using up a Lost attack gained since", () => {
    const scene = new Scene(quiet, { c: { at: at(0, 1) } });
    const card = scene.attack(hit(6));
    scene.edit("a", { conditions: marked("lostAttack") });
    scene.amend(card, { target: "c" });
    expect(["a", "b", "c"].map((id) => scene.state(id))).toEqual([[20, "lostAttack"], [20], [14]]);
    expect(scene.get("a").engaging).toEqual(["c"]);
  });

  it.each([0.5, 1])("refuses a new target out of reach after ×%d, and changes nothing", (scale) => {
    const scene = new Scene(quiet, { b: orc(3), c: { at: at(5) } });
    const card = scene.attack(hit(6));
    scene.scale(card, scale);
    expect(scene.amend(card, { target: "c" })).toMatchObject({ status: "blocked", block: { reason: "outOfReach" } });
    expect([scene.state("b").at(-1), scene.state("c")]).toEqual(["dead", [20]]);
    scene.amend(card, { target: "c", override: true });
    expect([scene.state("b"), scene.state("c")]).toEqual([[3], [20 - 6 * scale]]);
  });

  it("takes a new target as it is now, though it was fighting the attacker then", () => {
    const scene = new Scene(quiet, { c: orc(6, { at: at(0, 1) }) });
    scene.attack(hit(1), { by: "c", target: "a" });
    const card = scene.attack(hit(6));
    scene.hurt(9, "c");
    expect(scene.amend(card, { target: "c" })).toMatchObject({ block: { reason: "targetDead" } });
  });

  it("notes who was on another map only for those that took part", () => {
    const field = { ...OPEN_FIELD, elsewhere: { c: "cellar", d: "cellar" } };
    const scene = new Scene(quiet, { c: { at: null }, d: { at: null } }, { field });
    const card = scene.hurt(6);
    expect(card.reading.field).toEqual({ elsewhere: {} });
    scene.amend(card, { targets: ["c"] });
    expect(card.reading.field).toEqual({ elsewhere: { c: "cellar" } });
  });

  it("does not engage again a foe that has been let go since", () => {
    const scene = new Scene(quiet, { b: orc(6), c: { at: at(0, 1) } });
    scene.attack(hit(1), { target: "c" });
    const card = scene.attack(hit(4));
    scene.do({ do: "release", by: "a", target: "b" });
    scene.scale(card, 2);
    scene.scale(card, 1);
    expect([scene.state("b"), scene.get("a").engaging]).toEqual([[2], []]);
  });

  it("takes back a stagger, and names a push that has been walked away from", () => {
    const scene = new Scene(rulesOf("glory"), { a: greatsword });
    const card = scene.attack(hit(12, { staggerSave: [1], staggerDrop: [1] }));
    scene.do({ do: "move", by: "b", to: at(7, 7) });
    scene.scale(card, 0.5);
    expect(scene.get("b")).toMatchObject({ hp: 14, at: at(7, 7), conditions: [], items: [{ state: "held" }] });
    expect([card.kept, scene.get("a").engaging]).toMatchObject([[{ on: "b", field: "at" }], []]);
  });

  it("does not let somebody who stands there now stop a push that was made", () => {
    const scene = new Scene(rulesOf("glory"), { a: greatsword, b: sized(60), c: { at: at(9) } });
    const card = scene.attack(hit(12, { staggerSave: [1], staggerDrop: [6] }));
    scene.edit("b", { at: at(7, 7) });
    scene.edit("c", { at: at(2) });
    scene.scale(card, 2);
    expect([card.kept, types(card).includes("pushed")]).toEqual([[], true]);
  });

  it("lets a mover go when the free attack no longer fells it, and a declined one costs nothing", () => {
    const scene = new Scene({ ...quiet, freeAttacks: "offered" }, { b: { hp: 6 } });
    scene.attack(hit(1));
    const card = scene.do({ do: "move", by: "b", to: at(4) }, { "free.toHit": HIT, "free.damage": [6] });
    expect([scene.state("b"), scene.get("b").at]).toEqual([[-1, "dying"], at(1)]);
    scene.scale(card, 0.5);
    expect([scene.state("b"), scene.get("b").at]).toEqual([[2], at(4)]);
    card.answers = [];
    scene.amend(card, {}, {}, [false]);
    expect([scene.state("b"), scene.get("b").at]).toEqual([[5], at(4)]);
  });

  it("breaks and mends a weapon as the blows on it add up", () => {
    const scene = new Scene(quiet, { b: { items: [weapon({ hardness: 0 })] } });
    const sunder = (damage: number) =>
      scene.do(
        { do: "maneuver", by: "a", target: "b", weapon: "weapon", maneuver: "sunder" },
        { toHit: [4, 9], maneuver: [4, 9], damage: [damage] },
      );
    const [first] = [sunder(2), sunder(2)];
    scene.scale(first, 2);
    expect(scene.get("b").items).toMatchObject([{ wear: 5, state: "broken" }]);
    scene.scale(first, 1);
    expect(scene.get("b").items).toMatchObject([{ wear: 4, state: "held" }]);
  });

  it("spends one arrow however often the shot is corrected", () => {
    const items = [weapon({ kind: "missile", ammunition: "gear" }), gear({ quantity: 5, state: "stowed" })];
    const scene = new Scene({ ...quiet, ammunition: true }, { a: { items }, c: {} });
    const card = scene.attack(hit(4));
    scene.attack(hit(1));
    scene.scale(card, 2);
    scene.amend(card, { target: "c" });
    expect([scene.get("a").items[1]?.quantity, scene.state("b"), scene.state("c")]).toEqual([3, [19], [12]]);
  });

  it("keeps a morale check the same offer, whatever has become of the side", () => {
    const scene = new Scene(quiet, { b: orc(4), c: orc(4), d: orc(4), e: orc(4), f: orc(4) });
    const card = scene.attack(hit(6));
    const offered = offers(card);
    scene.do({ do: "morale", who: ["c", "d", "e", "f"] }, { morale: [1, 1] });
    const second = scene.hurt(9, "c");
    scene.hurt(9, "d");
    scene.scale(card, 2);
    expect([offered.length, offers(card)]).toEqual([1, offered]);
    scene.scale(card, 0.5);
    expect(offers(card)).toEqual([]);
    scene.scale(card, 1);
    scene.scale(second, 2);
    expect([offers(card), offers(second)]).toEqual([offered, []]);
  });

  it("corrects a spell at the round's end without resolving one begun since", () => {
    const items = [power("spell", { damage: "1d6" })];
    const scene = new Scene(quiet, { a: { items }, c: { items } });
    scene.do({ do: "beginSpell", by: "a", item: "spell", targets: [] });
    const card = scene.do({ do: "endRound" }, { damage: [4] }, [["b"]]);
    scene.do({ do: "beginSpell", by: "c", item: "spell", targets: [] });
    scene.scale(card, 2);
    expect([scene.state("b"), scene.state("c")]).toEqual([[12], [20, "casting"]]);
    card.answers = [];
    scene.amend(card, {}, {}, [["c"]]);
    expect([scene.state("b"), scene.state("c"), scene.get("c").spellsExpended]).toEqual([[20], [12], 0]);
  });
});
