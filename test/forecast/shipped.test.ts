import { describe, expect, test } from "vitest";
import { type Encounter, problemWith } from "../../src/forecast/fights/encounter.ts";
import { Simulation } from "../../src/forecast/fights/simulation.ts";
import { unplayedIn } from "../../src/forecast/fights/unplayed.ts";
import { usableOf } from "../../src/rules/abilities/usable.ts";
import { DEFAULT_RULES, PRESETS } from "../../src/rules/game/settings.ts";
import { PRESET_NAMES } from "../../src/rules/model/declarations.ts";
import { IS_THOROUGH } from "../effort.ts";
import { named, pack } from "../packs/shipped.ts";
import { varied } from "../rules/bout.ts";
import { blade, creatureFrom, fighter, hurts, power } from "./sides.ts";

const RULES = PRESET_NAMES.map((preset) => ({ ...DEFAULT_RULES, ...PRESETS[preset] }));

/** Each with a preset, in turn. The quick run takes one in 31. */
function casesOf(documents) {
  const all = documents.map((document, index) => [document.name, document, RULES[index % RULES.length]]);
  return IS_THOROUGH ? all : all.filter((_, index) => index % 31 === 0);
}

const MOST_FIGHTS = 40;

/** The first of a side either uses the item in some fight, or it is named as unplayed. With one ability, never both. */
function expectUsedOrNamed(encounter: Encounter, side: "party" | "foes", id: string) {
  expect(problemWith(encounter)).toBeNull();
  const item = encounter[side][0].items.find((each) => each.id === id);
  const isNamed = unplayedIn(encounter).some(
    (each) => each.side === side && each.index === 0 && each.item === id && each.reason !== "limit",
  );
  const simulation = new Simulation(encounter, 1);
  const isUsedIn = (fight) =>
    simulation
      .replay(fight)
      .steps.some(({ intent }) => intent.do === "use" && intent.by === `${side}0` && intent.item === id);
  // No rule of combat turns on light, so the forecast says nothing of it.
  const isChosen = usableOf(item).some(([, { effects }]) => effects.length !== 1 || effects[0].type !== "light");
  const isUsed = Array.from({ length: isNamed || !isChosen ? 1 : MOST_FIGHTS }).some((_, fight) => isUsedIn(fight));
  if (!isChosen) expect(isNamed || item.abilities.length > 0 || item.type !== "gear", id).toBe(true);
  else if (item.abilities.length === 1 && item.type !== "weapon") expect(isUsed, id).toBe(!isNamed);
  else expect(isUsed || isNamed, id).toBe(true);
}

const ailing = (name, more = {}) => fighter(9, [blade("1d6")], { conditions: [{ id: name, name, ...more }] });

/** Friends who need every kind of help. */
const WARD = [
  fighter(4, [blade("1d6")], { maxHp: 30 }),
  ailing("paralyzed"),
  ailing("petrified"),
  ailing("fled"),
  ailing("poisoned", { nature: "poison", turnsLeft: 900, later: { effects: [hurts("1")] } }),
  ailing("diseased", { nature: "disease", turnsLeft: 900, later: { effects: [hurts("1")] } }),
];

/** Slow to arrive, and of more than one nature. */
const ZOO = [
  fighter(9, [blade("1d6"), power("flame", { range: 20, effects: [hurts("2d6", { damageType: "fire" })] })]),
  fighter(9, [blade("1d6")], { humanoid: false, undead: true }),
  fighter(9, [blade("1d6")], { humanoid: false, traits: ["animal", "snake", "plant", "dragon", "giant"] }),
];

describe("nothing that is shipped crashes a forecast, or is left out of it unsaid", { timeout: 60_000 }, () => {
  test.each(casesOf(pack("monsters")))("%s", (_, monster, rules) => {
    const party = pack("characters").map((character) => creatureFrom(character, rules));
    const whole = creatureFrom(monster, rules);
    const { fights } = new Simulation({ rules, morale: true, party, foes: [whole, whole], distance: 40 }, 1).tally(
      0,
      3,
    );
    expect(fights).toBe(3);
    // One at a time and unarmed, since a creature passes over all but its best.
    for (const item of whole.items.filter((each) => usableOf(each).length)) {
      const foes = [varied({ items: [item], hp: 60, maxHp: 60 }, whole), ...WARD];
      const encounter = { rules, morale: false, party: ZOO, foes, distance: 100 };
      expectUsedOrNamed(encounter, "foes", item.id);
    }
  });

  const things = [...pack("spells"), ...pack("magic"), ...pack("gear").filter(({ type }) => type === "potion")];
  test.each(casesOf(things))("%s", (name, thing, rules) => {
    const held = { ...thing, system: { ...thing.system, ...(thing.type === "spell" && { quantity: 1, prepared: 1 }) } };
    const mage = named("characters", "Magic-user");
    const owner = creatureFrom({ ...mage, items: [...mage.items.filter(({ type }) => type === "class"), held] }, rules);
    const party = [varied({ hp: 60, maxHp: 60 }, owner), ...WARD];
    const encounter = { rules, morale: false, party, foes: ZOO, distance: 100 };
    expectUsedOrNamed(encounter, "party", name);
  });
});
