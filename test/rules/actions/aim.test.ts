import { expect, it } from "vitest";
import { doubtAbout } from "../../../src/rules/abilities/aim.ts";
import type { FlatEffect } from "../../../src/rules/abilities/flat-effect.ts";
import { RULEBOOK } from "../../../src/rules/game/rulebook.ts";
import { COMMONER, type Creature } from "../../../src/rules/model/creature.ts";
import { marked, power, varied } from "../bout.ts";

const meansOf = ({ type, abilities: [ability] }) => ({ ability, isDrunk: type === "potion" });
const CASTER = varied({ id: "caster", side: "friendly" });
const friend = (more: Partial<Creature> = {}) => varied({ id: "friend", hp: 1, ...more }, CASTER);
const foe = (more: Partial<Creature> = {}) => friend({ id: "foe", side: "hostile", ...more });
const spell = (does: Partial<FlatEffect>, takes?: "one" | "many") => power("spell", does, takes);
const lifting = (attack: number) => ({ attack, damage: 0, ac: 0, saves: 0 });

const CURE = spell({ healing: "1d6" }, "one");
const FIREBALL = spell({ damage: "5d6", save: "breath" });
const BLESS = spell({ condition: "custom", modifiers: lifting(1) });
const DEAD = { conditions: marked("dead") };
const WHOLE = { hp: COMMONER.maxHp };

it.each([
  ["a cure on nobody", CURE, [], "nobody"],
  ["a cure on the last foe struck", CURE, [foe()], "helpsFoe"],
  ["a cure on the dead", CURE, [friend(DEAD)], "dead"],
  ["a cure on two", CURE, [friend(), friend()], "tooMany"],
  ["a cure on the unhurt", CURE, [friend(WHOLE)], "needless"],
  ["a blessing on a foe", BLESS, [friend(), foe()], "helpsFoe"],
  ["a fireball on the last friend cured", FIREBALL, [foe(), friend()], "harmsFriend"],
  ["a fireball on only the dead", FIREBALL, [foe(DEAD), foe(DEAD)], "dead"],
  ["sleep, which has no save, on its caster", spell({ condition: "asleep" }), [CASTER], "harmsFriend"],
  ["a curse on a friend", spell({ condition: "custom", modifiers: lifting(-1) }), [friend()], "harmsFriend"],
  ["a charm on a friend", spell({ condition: "custom", save: "spells" }), [friend()], "harmsFriend"],
  ["a bane of the undead on the living", spell({ damage: "1", affects: "undead" }), [foe()], "unaffected"],
  ["an antidote for no poison", power("potion", { ends: ["poisoned"] }), [friend()], "needless"],
  ["a potion of healing for the unhurt", power("potion", { healing: "1d6" }), [CASTER], "needless"],
])("doubts %s", (_, used, targets, doubt) => {
  expect(doubtAbout(RULEBOOK, meansOf(used), CASTER, targets, () => true)?.doubt).toBe(doubt);
});

it.each([
  ["a cure on a hurt friend", CURE, [friend()]],
  ["a cure on a hurt neutral", CURE, [friend({ side: "neutral" })]],
  ["a cure on a mortal wound", CURE, [friend({ ...WHOLE, conditions: marked("mortalWound") })]],
  ["a cure on a controlled foe", CURE, [foe({ conditions: [{ id: "c", name: "controlled", side: "friendly" }] })]],
  ["a blessing on the unhurt", BLESS, [CASTER, friend(WHOLE)]],
  ["a fireball among the living and the dead", FIREBALL, [foe(), foe(DEAD), friend(DEAD)]],
  ["a spell that is only described", spell({}), []],
  ["a poison that its drinker may not know for one", power("potion", { condition: "dead" }), [CASTER]],
])("has no doubt of %s", (_, used, targets) => {
  expect(doubtAbout(RULEBOOK, meansOf(used), CASTER, targets, () => true)).toBeNull();
});

it("gives away nothing of a creature whose numbers are secret", () => {
  const sleep = spell({ condition: "asleep", maxHitDice: 4 });
  const doubts = [true, false].map(
    (known) => doubtAbout(RULEBOOK, meansOf(sleep), CASTER, [foe({ hitDice: 5 })], () => known)?.doubt,
  );
  expect(doubts).toEqual(["unaffected", undefined]);
});
