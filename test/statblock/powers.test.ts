import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { faultsOf } from "../../src/rules/abilities/faults.ts";
import { RULEBOOK } from "../../src/rules/game/rulebook.ts";
import { AbilitySchema } from "../../src/rules/model/ability.ts";
import { Draft } from "../../src/statblock/draft.ts";
import { blocksIn } from "../../src/statblock/read.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { runs } from "../effort.ts";
import { FOUR_MONSTERS } from "./four-monsters.ts";
import { read } from "./samples.ts";

const ose = (attacks, bullets = [], name = "Gnasher") =>
  `${name}: AC 6 [13], HD 3* (13hp), Att ${attacks}, THAC0 17 [+2], MV 90’ (30’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Chaotic, XP 50, NA 1d6 (1d8), TT B\n${bullets.map((each) => `▶ ${each}`).join("\n")}`;
const bx = (attacks, damage, prose = "", name = "Gnasher") =>
  `${name}: AC 6, HD 3*, MV 90' (30'), #AT ${attacks}, D ${damage}, Save F3, ML 9. ${prose}`;
const lord = (attacks, damage, prose) =>
  `Gaunt\nNo. Enc.: 1d6 (2d8)\nMovement: 90' (30')\nArmor Class: 6\nHit Dice: 3\nAttacks: ${attacks}\nDamage: ${damage}\nSave: F2\nMorale: 9\nHoard Class: XXI\n\n${prose}`;
const basic = (attacks, damage, prose = "") =>
  `Gnasher: AC 14, HD 3*, #At ${attacks}, Dam ${damage}, Mv 30', Sv F3, Ml 9. ${prose}`;
const sw = (special, attacks = "bite (1d6)", name = "Gnasher") =>
  `${name}: HD 4; AC 5[14]; Atk ${attacks}; Move 12; Save 13; AL C; CL/XP 5/240; Special: ${special}.`;
const adnd = (special, name = "Gnasher") => `${name}: AC 5; MV 12"; HD 4; hp 20; #AT 1; D 1-6; ${special}; AL CE`;
const dolmen = (attacks, traits) =>
  `Gnasher\nMedium Monstrosity—Sentient—Chaotic\nLevel 3 AC 13 HP 3d8 (13) Saves D11 R12 H13 B14 S15\nAttacks ${attacks}\nSpeed 30 Morale 9 XP 65\n${traits}`;
const d20 = (attacks, special, prose = "") =>
  `Gnasher: CR 3; Medium magical beast; HD 3d10; hp 16; Init +1; Spd 30 ft.; AC 14; Atk ${attacks}; ${special}; AL N; SV Fort +3, Ref +4, Will +1; Str 12, Dex 12, Con 10, Int 2, Wis 10, Cha 6.\n${prose}`;

const BITE = "1 × bite (1d6)";
const PAWS = "2 × claw (1d4), 1 × bite (1d8)";
const D20_BITE = "bite +4 melee (1d6+1)";

const is = (condition, more = {}) => ({ type: "condition", condition, ...more });
const harm = (formula, more = {}) => ({ type: "damage", formula, ...more });
const loss = (score, formula, more = {}) => ({ type: "abilityDamage", score, formula, ...more });
const vs = (save, more = {}) => ({ save: { save, ...more } });
const hit = (fields, ...effects) => ({ trigger: "hit", ...fields, effects });
const use = (fields, ...effects) => ({ trigger: "use", ...fields, effects });
const always = (effect) => ({ trigger: "always", effects: [effect] });
const venom = (save, ...effects) => hit({ nature: "poison", ...save }, ...effects);
const regains = (amount, more = {}) => always({ type: "regenerate", amount, ...more });
const grants = (given) => always({ type: "grant", grants: given });
const drain = (levels) => hit({}, { type: "drain", levels });
const TROLLISH = { stoppedBy: ["fire", "acid"], limbs: true, rises: true };

/** Each is a block, the one ability that it gives, and what else is to be true of that power. */
// prettier-ignore
const PRINTED = [
  [sw("poison (+2 save or die)"), venom(vs("death", { modifier: 2 }), is("dead"))],
  [sw("poison (2d6 damage, save for half)"), venom(vs("death"), harm("2d6", { damageType: "poison", onSave: "half" }))],
  [adnd("SA poison bite (save at -1 or die in 1-4 rounds)"), venom(vs("death", { modifier: -1 }), is("poisoned", { lasts: "1d4 rounds", later: { effects: [is("dead")] } }))],
  [ose("1 × bite (1d6), 1 × sting (1d4 + poison)", ["Poison: Save vs poison or suffer –2 to hit for 1d6 turns."]), venom(vs("death"), is("poisoned", { lasts: "1d6 turns", grants: { attack: -2 } })), { attacks: [1] }],
  [basic("2 claws/1 sting", "1d4/1d4/1d6", "Anyone stung must save vs. Poison or die."), venom(vs("death"), is("dead")), { attacks: [1] }],
  [dolmen("Bite (+2, 1d6 + poison)", "Poison: Save Versus Doom or fall asleep for 2 Turns."), venom(vs("death"), is("asleep", { lasts: "2 turns" }))],
  [d20("bite +4 melee (1d6 plus poison)", "SA poison", "Poison (Ex): Injury, Fortitude DC 13, initial damage 1d4 Dex, secondary damage 1d6 Con."), venom(vs("fortitude", { dc: 13 }), loss("dex", "1d4"), is("poisoned", { lasts: "1 minute", onSave: "full", later: { ...vs("fortitude", { dc: 13 }), effects: [loss("con", "1d6")] } }))],
  [lord("3 (2 claws, bite)", "1d3/1d3/1d3", "A successful attack paralyzes for 1d6 turns unless a saving throw versus paralysis is made. Elves are immune to this effect."), hit({ nature: "ghouls", ...vs("paralysis") }, is("paralyzed", { lasts: "1d6 turns" })), { attacks: [0, 1] }],
  [d20("bite +4 melee (1d6 plus paralysis)", "SA paralysis (DC 12, 1d4+1 rounds)"), hit(vs("fortitude", { dc: 12 }), is("paralyzed", { lasts: "1d4+1 rounds" }))],
  [ose("1 × beak (1d6 + petrification)", ["Petrification: Anyone touched is turned to stone (save vs petrify)."]), hit(vs("paralysis"), is("petrified"))],
  [ose("1 × bite (1d6), 1 × tail (1d4)", ["Tail: Stuns for 2 rounds (save versus paralysis)."]), hit(vs("paralysis"), is("stunned", { lasts: "2 rounds" })), { attacks: [1] }],
  [ose(BITE, ["Energy drain: One who is hit loses one experience level."]), drain(1)],
  [ose(BITE, ["Paralysis: Whoever it hits has to save or can't move for 1 turn. Doesn't work on elves."]), hit({ nature: "ghouls", ...vs("paralysis") }, is("paralyzed", { lasts: "1 turn" }))],
  [ose(BITE, ["Stealthy: Surprises its prey on a roll of 1–3."]), grants({ surprises: 3 })],
  [sw("level drain (2 levels with hit)"), drain(2)],
  [bx(1, "1-8 + double energy drain"), drain(2)],
  [ose("1 × touch (1d4 + energy drain)", ["Energy drain: Victims lose one level. This incurs a loss of one Hit Die of hit points, as well as all other benefits (saving throws too)."]), drain(1)],
  [ose("1 × touch (1d4 + strength drain)", ["Strength drain: Each hit drains 1 STR. Recovers after 6 turns."]), hit({}, loss("str", "1", { lasts: "6 turns" }))],
  [ose("1 × bite (1d3 + disease)", ["Disease: A bite has a 1-in-10 chance of infecting (save vs poison)."]), hit({ when: { chance: 10 }, nature: "disease", ...vs("death") }, is("diseased"))],
  [d20("bite +4 melee (1d6 plus disease)", "SA disease", "Disease (Ex): Ditch fever—bite, Fortitude DC 11, incubation period 1d3 days, damage 1d3 Dex."), hit({ nature: "disease", ...vs("fortitude", { dc: 11 }) }, is("diseased", { lasts: "1d3 days", later: { effects: [loss("dex", "1d3"), is("diseased")] } })), { unplayed: expect.stringContaining("Ditch fever") }],
  [ose(PAWS, ["Swallow whole: A man-sized or smaller foe is swallowed on 19 or more. Inside it suffers 2d6 damage per round."]), hit({ when: { natural: 19 }, maxSize: "medium" }, is("swallowed", { each: { formula: "2d6" } })), { attacks: [1] }],
  [sw("swallows whole (hits by 4 or more, 1d8 acid per round)"), hit({ when: { margin: 4 } }, is("swallowed", { each: { formula: "1d8", damageType: "acid" } }))],
  [basic("1 bite", "1d8", "On a natural 20 attack roll its prey is swallowed, taking 1d6 damage per round afterward."), hit({ when: { natural: 20 } }, is("swallowed", { each: { formula: "1d6" } }))],
  [basic("1 bite", "1d6 + poison", "Its spit is foul, such that those bitten must save vs. Poison at a penalty of -2 or die."), venom(vs("death", { modifier: -2 }), is("dead")), { unplayed: "Its spit is foul." }],
  [sw("blood drain (1d4/round)"), hit({}, is("seized", { each: { formula: "1d4" } }))],
  [ose(BITE, ["Constriction: Coils around its prey for 2d4 damage immediately and each round thereafter."]), hit({}, harm("2d4"), is("seized", { each: { formula: "2d4" } }))],
  [bx("2 claws/1 bite", "1-3/1-3/1-6", "If both paws hit, it hugs for 2-16 extra damage."), hit({ when: { blows: 2 } }, harm("2d8")), { attacks: [0] }],
  [d20("2 claws +4 melee (1d6)", "SA rend 2d6+3", "Rend (Ex): If it hits with both claws, it deals an extra 2d6+3 points of damage."), hit({ when: { blows: 2 } }, harm("2d6+3"))],
  [d20("bite +4 melee (1d8 plus 1d6 cold)", "SQ scent"), hit({}, harm("1d6", { damageType: "cold" }))],
  [dolmen("Bite (+2, 1d6) or breath", "Breath: A 30′ long cone of fire. 4d6 damage (Save Versus Blast for half). Twice a day."), use({ area: { shape: "cone", size: 30 }, ...vs("breath") }, harm("4d6", { damageType: "fire", onSave: "half" })), { perDay: 2, replaces: [1] }],
  [ose(`${BITE} or breath`, ["Breath: Cloud of gas, 50’ long and 20’ wide. Damage equal to its current hit points (save versus breath for half)."]), use({ nature: "gas", area: { shape: "line", size: 50, width: 20 }, ...vs("breath") }, harm("@hp", { damageType: "poison", onSave: "half" }))],
  [d20(D20_BITE, "SA breath weapon", "Breath Weapon (Su): 40-foot line, once every 1d4 rounds, damage 3d8 electricity, Reflex DC 15 half."), use({ area: { shape: "line", size: 40 }, ...vs("reflex", { dc: 15 }) }, harm("3d8", { damageType: "lightning", onSave: "half" })), { unplayed: expect.stringContaining("every 1d4 rounds") }],
  [d20(D20_BITE, "SA gaze", "Gaze (Su): Turn to stone, range 20 feet, Fortitude DC 13 negates."), { trigger: "turnStart", area: { shape: "circle", size: 20 }, sides: "foes", nature: "gaze", ...vs("fortitude", { dc: 13 }), effects: [is("petrified")] }],
  [ose(BITE, ["Charming gaze: Save versus spells at –1 or be charmed."]), use({ takes: "one", nature: "gaze", ...vs("spells", { modifier: -1 }) }, is("charmed"))],
  [ose(`${BITE} or 1 × song (charm)`, ["Charm: Anyone who hears its song must save versus spells or be charmed."]), use({ takes: "many", ...vs("spells") }, is("charmed")), { replaces: [1] }],
  [sw("fear (within 20 feet, save or flee for 2d4 rounds)"), use({ area: { shape: "circle", size: 20 }, sides: "foes", ...vs("spells") }, is("panicked", { lasts: "2d4 rounds" }))],
  [ose(BITE, ["Cold aura: Anyone within 10’ takes 1d4 damage each round."]), { trigger: "turnStart", area: { shape: "circle", size: 10 }, effects: [harm("1d4", { damageType: "cold" })] }],
  [sw("regenerates 2 hp per round, except fire or acid"), regains(2, { stoppedBy: ["fire", "acid"] })],
  [d20(D20_BITE, "SQ fast healing 2"), regains(2)],
  [d20(D20_BITE, "SQ regeneration 5", "Regeneration (Ex): Cold deals normal damage to it."), regains(5, { stoppedBy: ["cold"], rises: true })],
  [adnd("SA surprise on 1-4; SD surprised only on 1"), grants({ surprises: 4, surprisedOn: 1 })],
  [ose(BITE, ["Lucky: +2 to all saves.", "Save bonus: +1 to all saves."]), grants({ saves: 1 })],
];

// prettier-ignore
const ASSUMED = [
  [bx(1, "1-3 + paralysis"), hit(vs("paralysis"), is("paralyzed", { lasts: "2d4 turns" }))],
  [bx(3, "1-3/1-3/1-3 + paralysis", "", "Ghouls"), hit({ nature: "ghouls", maxSize: "large", ...vs("paralysis") }, is("paralyzed", { lasts: "2d4 turns" })), { attacks: [0, 1] }],
  [bx(1, "energy drain"), drain(1)],
  [adnd("SA poison"), venom(vs("death"), is("dead"))],
  [sw("paralyzing touch", "bite (1d4)", "Ghoul"), hit({ nature: "ghouls", ...vs("paralysis") }, is("paralyzed", { lasts: "3d6 turns" }))],
  [ose(BITE, ["Regeneration: Regains 2hp per round.", "Fire and acid: Cannot regenerate damage from these."], "Troll"), regains(2, TROLLISH)],
  [bx("2 claws/1 bite or breath (cone of fire 70')", "1-8/1-8/4-32", "", "Red Dragon"), use({ area: { shape: "cone", size: 70, width: 30 }, ...vs("breath") }, harm("@hp", { damageType: "fire", onSave: "half" }))],
  [sw("lethal poison"), venom(vs("death"), is("dead"))],
  [adnd("SD regeneration", "Cave Troll"), regains(3, { ...TROLLISH, delay: 3 })],
  [sw("regenerate 3hp/round", "bite (1d6)", "Troll"), regains(3, TROLLISH)],
  [ose(`[${PAWS}] or breath`, [], "Dragon, Blue"), use({ area: { shape: "line", size: 100, width: 5 }, ...vs("breath") }, harm("@hp", { damageType: "lightning", onSave: "half" })), { perDay: 3 }],
  [basic("2 claws/1 bite + hug", "1d4/1d4/1d6 + 2d6 hug"), hit({ when: { blows: 2 } }, harm("2d6")), { attacks: [0] }],
  [sw("petrifying gaze"), use({ takes: "many", nature: "gaze", ...vs("paralysis") }, is("petrified"))],
];

const abilitiesIn = (text) => read(text)[0].powers.filter(({ ability }) => ability);

describe.each([
  ["printed", PRINTED, false],
  ["assumed", ASSUMED, true],
])("a power that is %s", (_, cases, assumed) => {
  it.each(cases.map(([text, ability, more = {}]) => [text.slice(-90), text, ability, more]))(
    "…%s",
    (_end, text, ability, more) => {
      const found = abilitiesIn(text);
      expect(found.map((power) => power.ability)).toEqual([ability]);
      expect(found[0]).toMatchObject({ assumed, ...more });
    },
  );
});

it.each([
  ["a bare poison where each has its own effect", dolmen("Bite (+2, 1d6 + poison)", ""), "poison"],
  ["a poison that is known not to kill", bx(1, "poison", "", "Giant Centipede"), "poison"],
  ["an exception that is contracted", ose(BITE, ["Paralysis: Save, 1d4 turns. It doesn't hold priests."]), "priests"],
  ["a heading that may be a condition", ose(BITE, ["Underwater: Surprises on 1–4."]), "1-4"],
  ["a condition", ose(BITE, ["Surprise: On a 1–4, in woodland."]), "woodland"],
  ["foes who are surprised", sw("opponents are surprised on 1-4"), "opponents"],
  ["a rider", sw("poison (save or die, and burst)"), "burst"],
  ["a figure that the family has no use for", sw("drains 1 level for 3 turns"), "3 turns"],
  ["a later sentence", ose("1 × bite (1d6 + poison)", ["Poison: Save or die. Only dwarves are affected."]), "dwarves"],
  ["a qualifier after a comma", sw("energy drain, only at night"), "at night"],
  ["two figures for one thing", ose("1 × touch (2 levels drain)", ["Energy drain: Drains one level."]), "one level"],
  ["a choice of breaths", ose(`${BITE} or breath`, ["Breath: 60’ cone of fire or cloud of gas, 3d6."]), "cloud"],
  ["no attack to carry it", sw("paralysis (1d4 turns, save)", "claw (1d4), bite (1d6)"), "paralysis"],
  ["a blow that it lacks", basic("1 sword", "1d8", "Anyone bitten must save vs. Poison or die."), "bitten"],
  ["a d20 save with no DC", d20(D20_BITE, "SA poison (save or die)"), "poison"],
  ["a game with no usual duration", adnd("SA paralyzation"), "paralyzation"],
  ["a game whose dragons differ", adnd("SA breath weapon", "Red Dragon"), "breath"],
  ["one that drains more than is usual", bx(1, "1-8 + energy drain", "", "Demon"), "energy drain"],
  ["a recovery that is told apart", basic("1 touch", "1d4 + 1 Str", "Lost Strength returns at 1 a turn."), "1 Str"],
  ["regeneration with no figure", sw("regeneration"), "regeneration"],
  ["a usual rule beside a strange one", bx(1, "1-3 + paralysis", "Victims must save or go rigid till dawn."), "dawn"],
  [
    "what stops regeneration",
    ose(BITE, ["Regeneration: 2hp per round.", "Salt: It cannot regenerate brine."]),
    "brine",
  ],
  ["something done to the monster", ose(BITE, ["Wolfsbane: If hit, must save versus poison or die."]), "If hit"],
  ["a trap in the room", basic("1 bite", "1d6", "The chest has a needle: save vs. Poison or die."), "needle"],
  ["an immunity in one shape", ose(BITE, ["Mist form: At will. Immune to fire."]), "At will"],
  ["an immunity that is taken back", ose(BITE, ["Immunity: Immune to fire. This ends in rain."]), "rain"],
  ["an immunity to some fire", sw("immune to non-magical fire"), "non-magical"],
  ["an immunity to some magic", sw("immune to magical weapons"), "magical weapons"],
  ["either of two ways past reduction", d20(D20_BITE, "SQ DR 5/slashing or piercing"), "slashing"],
  ["resistance by points", d20(D20_BITE, "SQ resistance to cold 10"), "cold 10"],
])("%s leaves a reminder, and nothing is played", (_, text, words) => {
  const { powers, reminders } = read(text)[0];
  expect(powers).toEqual([]);
  expect(reminders.map((reminder) => reminder.words).join()).toContain(words);
});

it.each([
  [sw("magic or silver weapon to hit"), { harmedBy: "silver" }],
  [
    sw("hit only by magic weapons, immune to sleep, charm, and hold"),
    { harmedBy: "magic", immunities: "asleep, charmed, held" },
  ],
  [sw("resists cold (50%), immune to blunt weapons"), { halves: "cold", immunities: "blunt" }],
  [sw("immune to cold, poison"), { immunities: "cold" }],
  [
    adnd("SD immune to cold, poison; sharp weapons do half damage"),
    { immunities: "cold, poison", halves: "cutting, piercing" },
  ],
  [ose(BITE, ["Damage immunity: Only harmed by fire or magic."]), { harmedBy: "magic", harmedAlsoBy: "fire" }],
  [
    ose(BITE, ["Immunity: Only harmed by acid."]),
    { harmedBy: "anything", immunities: expect.stringMatching(/^cutting(?!.*acid)/) },
  ],
  [
    lord("1", "1d6", "Like all horrors, gaunts are immune to fire and take half damage from cold."),
    { immunities: "fire", halves: "cold" },
  ],
  [d20(D20_BITE, "SQ DR 10/magic or silver"), { reduction: 10, reductionBypass: "silver" }],
  [d20(D20_BITE, "SQ damage reduction 10/cold iron"), { reduction: 10, reductionBypass: "cold iron" }],
  [basic("1 bite", "1d6", "Gnashers are immune to all types of cold-based attacks."), { immunities: "cold" }],
  [
    ose(BITE, ["Immunities: Sleep and charm. Can't be hurt by normal weapons."]),
    { harmedBy: "magic", immunities: "asleep, charmed" },
  ],
  [d20(D20_BITE, "SQ elemental traits"), { immunities: "poison, asleep, paralyzed, stunned" }],
  [bx(1, "1-8", "", "Zombies"), { immunities: "poison, disease, asleep, charmed, held" }],
])("reads the defences of %#", (text, defences) => {
  expect(toMonster(read(text)[0]).system.defences).toMatchObject(defences);
});

it("plays a drain whose levels are printed, unless its description calls for a save", () => {
  const drains = (prose) => abilitiesIn(basic("1 touch", "Energy drain (2 levels)", prose));
  const told = "If it brushes a sleeper, the energy drain wakes nobody.";
  expect(drains(told)).toMatchObject([{ ability: drain(2), unplayed: told }]);
  expect(drains("Dwarves may save to shrug off its energy drain.")).toEqual([]);
});

it("gives a charge and a trample to their own attacks", () => {
  const bullets = ["Charge: Its horn does double damage.", "Trample: +4 to hit man-sized or smaller foes."];
  const { attacks } = toMonster(read(ose("1 × horn (2d4) or 1 × trample (2d8)", bullets))[0]);
  expect(attacks.map(({ system }) => system.traits)).toEqual([
    { touch: false, silver: false, charges: true },
    { touch: false, silver: false, tramples: true },
  ]);
});

it("makes no blow of a breath, even one that it cannot read, and closes up the routines", () => {
  const { attacks, powers } = toMonster(read(ose(`breath or ${BITE}`))[0]);
  expect(attacks).toMatchObject([{ name: "bite", system: { routine: 1 } }]);
  expect(powers).toEqual([{ family: "breath", name: "", words: "", unplayed: "breath", system: {} }]);
});

it("reminds on a hit only of the riders that are not played", () => {
  const [{ system }] = toMonster(read(ose("1 × sting (1d3 + poison + barb)", ["Poison: Save or die."]))[0]).attacks;
  expect(system).toMatchObject({ reminder: "barb", abilities: [{ nature: "poison" }] });
});

it("takes no power's heading for a field, and no length for a name", () => {
  const text = ose(BITE, ["Damage immunity: Unharmed by fire.", "Morale: 12 at home."]).replace(
    ": ",
    "\n9’ long worms.\n",
  );
  expect(read(text)).toMatchObject([{ name: "Gnasher", morale: 9, notes: [], attacks: [{ damage: "1d6" }] }]);
});

it("makes no second creature of a power's other shape", () => {
  const bullets = [
    "Change form: As a wolf: Att 1 × bite (2d4), MV 150’ (50’). AC, HD as before.",
    "Immunity: Immune to cold.",
  ];
  expect(read(ose(BITE, bullets))).toMatchObject([{ powers: [{ defences: { immunities: ["cold"] } }] }]);
});

it.each(["•", "-", ""])("reads the same powers under the bullet %j", (bullet) => {
  const powersOf = (text) => read(text).map(({ powers, reminders }) => [powers, reminders]);
  expect(powersOf(FOUR_MONSTERS.replaceAll("▶", bullet))).toEqual(powersOf(FOUR_MONSTERS));
});

describe("in the preview", () => {
  const draftOf = (text) => new Draft(blocksIn(text)[0]);

  it("a power that is unticked is a reminder again", () => {
    const draft = draftOf(sw("+2 or better weapon to hit", "bite (1d6 + poison (save or die))"));
    for (const { key } of draft.proposals) draft.choose(key, { isConfirmed: false });
    expect(toMonster(draft.reading)).toMatchObject({
      system: { defences: { harmedBy: "anything", leastPlus: 1 } },
      attacks: [{ system: { abilities: [], reminder: "poison (save or die)" } }],
      powers: [{ unplayed: "poison (save or die)" }, { unplayed: "+2 or better weapon to hit" }],
    });
  });

  it("a dragon that is renamed keeps its breath", () => {
    const draft = draftOf(ose(`${BITE} or breath`, [], "Red Dragon"));
    draft.correct("name", "Old Smoky");
    expect(toMonster(draft.reading)).toMatchObject({ name: "Old Smoky", powers: [{ system: { perDay: 3 } }] });
  });

  it("a change lasts until the power's own words change", () => {
    const draft = draftOf(sw("drains 1 level"));
    const levels = () => draft.reading.powers[0].ability.effects[0].levels;
    draft.choose(draft.proposals[0].key, { ability: drain(3) });
    draft.block = blocksIn(sw("drains 1 level", "bite (2d6)"))[0];
    expect(levels()).toBe(3);
    draft.block = blocksIn(sw("drains 2 levels"))[0];
    expect(levels()).toBe(2);
  });

  it("powers follow the corrected attacks, notes and nature", () => {
    const draft = draftOf(
      ose("1 × claw (1d4), 1 × sting (1d4 + poison)", ["Poison: Save or die.", "Immunity: Immune to cold."]),
    );
    draft.removeAttack("attack-0");
    draft.correct("undead", "true");
    draft.correct("notes", "▶ Poison: Save or die.\nhalf damage from fire");
    expect(toMonster(draft.reading)).toMatchObject({
      system: { defences: { halves: "fire", immunities: "poison, disease, asleep, charmed, held" } },
      attacks: [{ name: "sting", system: { abilities: [{ nature: "poison" }] } }],
    });
  });
});

const TEXTS = [...PRINTED, ...ASSUMED].map(([text]) => text);

it("makes only abilities that make sense, however a block is damaged", () => {
  const scrap = fc.constantFrom(
    "",
    "0",
    "999",
    "d0",
    " half ",
    " no save ",
    " 9-2 ",
    " 0% chance ",
    " 0 in 0 chance ",
    " 0' ",
  );
  const edits = fc.array(fc.tuple(fc.nat(120), fc.nat(3), scrap), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), edits, (block, changes) => {
      const text = changes.reduce((all, [back, cut, put]) => {
        const at = Math.max(0, all.length - back);
        return all.slice(0, at) + put + all.slice(at + cut);
      }, block);
      for (const { ability, attacks } of read(text).flatMap(({ powers }) => powers))
        if (ability) expect(faultsOf(RULEBOOK, v.parse(AbilitySchema, ability), attacks.length > 0)).toEqual([]);
    }),
    { numRuns: runs(600), seed: 1 },
  );
});

it("plays no power whose words hold a figure that it did not account for", () => {
  const played = TEXTS.flatMap((text) => {
    const line = abilitiesIn(text)[0]
      .words.split("\n")
      .at(-1)
      .replace(/^[\w ]+: /, "");
    const at = text.replace(/[–—]/g, "-").replace(/[’′]/g, "'").lastIndexOf(line);
    expect(at).toBeGreaterThan(0);
    const end = at + line.replace(/\.$/, "").length;
    return abilitiesIn(`${text.slice(0, end)} (37 ells)${text.slice(end)}`).map(({ words }) => words);
  });
  expect(played).toEqual([]);
});
