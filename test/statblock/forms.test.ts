import { describe, expect, it } from "vitest";
import { readStatBlocks } from "../../src/statblock/read.ts";
import { toMonster } from "../../src/statblock/to-monster.ts";
import { read } from "./samples.ts";
import { ADND, block, blows, codes, one } from "./usual-block.ts";

describe("numbers", () => {
  it.each([
    [{ XP: "2.300" }, { xp: 2300 }, []],
    [{ XP: "2,300" }, { xp: 2300 }, []],
    [{ XP: "12 500" }, { xp: 12500 }, []],
    [{ XP: "1’100 + 4/hp" }, { xp: 1100, xpPerHp: 4 }, []],
    [{ XP: "2,3" }, { xp: 2 }, ["leftover"]],
    [{ HD: "0,5" }, { hitDice: 0.5, hpFormula: "1d4" }, []],
    [{ HD: "1/3" }, { hitDice: 1 / 3 }, []],
    [{ HD: "2,5" }, { hitDice: 2.5 }, ["numberAmbiguous"]],
    [{ HD: "2 each" }, { hitDice: 2 }, []],
    [{ HD: "1/2 (1d4 hit points)" }, { hitDice: 0.5 }, []],
    [{ HD: "63 hit points" }, { hitDice: 14, hp: [63] }, ["hitDiceFromHp"]],
    [{ HD: "45-75 hp" }, { hitDice: 13, hp: [] }, ["hitDiceFromHp"]],
    [{ HD: "2 (9 hp)", hp: "11" }, { hp: [11] }, ["unused"]],
    [{ hp: "1.200" }, { hp: [1200] }, []],
    [{ hp: "1,200" }, { hp: [1200] }, ["numberAmbiguous"]],
    [{ D: "2 to 7" }, { attacks: [{ damage: "1d6+1" }] }, []],
    [{ ML: "7 (10 with chief)" }, { morale: 7, notes: ["ML: 7 (10 with chief)"] }, ["unused"]],
    [{ AC: "7 (leather)" }, { ac: 12, notes: ["AC: 7 (leather)"] }, []],
    [{ ...ADND, ML: "Average-Steady (10-12)" }, { morale: 6 }, []],
    [{ ...ADND, ML: "Steady/Elite (12-14)" }, { morale: 7 }, []],
    [{ ...ADND, ML: "Fanatic" }, { morale: 10 }, []],
  ])("%j", (values, expected, warned) => {
    expect(one(values)).toMatchObject(expected);
    expect(codes(one(values))).toEqual(warned);
  });

  it.each([
    [{ MV: "36 m (12 m)" }, [40], []],
    [{ MV: "4,5 m (1,5 m), fly 54 metres (18 metres)" }, [5, 60], []],
    [{ MV: "27m" }, [30], []],
    [{ MV: "60' (20'), in web 120' (40')" }, [20, 40], []],
    [{ MV: "90'/round" }, [90], []],
    [{ MV: "120' (30')" }, [30], ["pairDisagrees"]],
    [{ ...ADND, MV: "9 (12)", THAC0: "19" }, [30], ["unused"]],
    [{ ...ADND, MV: '15" (30 when charging)' }, [50], ["unused"]],
  ])("%j", (values, feet, warned) => {
    expect(one(values).speeds.map(({ feetPerRound }) => feetPerRound)).toEqual(feet);
    expect(codes(one(values))).toEqual(warned);
  });

  it("takes a pace that fits no turn for a round's, and says so", () => {
    expect(read(block({ MV: "40'" }), { format: "bx" })).toMatchObject([
      { speeds: [{ feetPerRound: 40 }], warnings: [{ code: "paceGuessed" }] },
    ]);
  });

  it.each([
    ["Orcs (1000)", 1000, []],
    ["Orcs (1,200)", 1200, []],
    ["1500 Orcs", 1500, []],
    ["Orcs x2000", 2000, []],
    ["Orcs (900000)", 1, ["tooManyCreatures"]],
  ])("counts %s", (name, count, warned) => {
    expect(one({}, name)).toMatchObject({ name: "Orcs", count });
    expect(codes(one({}, name))).toEqual(warned);
  });

  it("reads a metric block of d20", () => {
    const text =
      "Hound: HD 2d8+4 (13 hp); Init +2; Spd 15 m (10 squares); AC 14; Atk bite +3 melee (1d6+1); Space/Reach 3 m/1,5 m; SV Fort +5, Ref +5, Will +1; AL N";
    expect(read(text)).toMatchObject([{ speeds: [{ feetPerRound: 50 }], space: 10, reach: 5, warnings: [] }]);
  });
});

describe("attacks", () => {
  it.each([
    [
      "Troll",
      { "#AT": "3", D: "5-8/5-8/2-12" },
      [
        [2, "", "1d4+4", "natural", 0],
        [1, "", "2d6", "natural", 0],
      ],
    ],
    ["Archer", { "#AT": "2", D: "1-6/1-6 (long bow)" }, [[2, "long bow", "1d6", "missile", 0]]],
    [
      "Guard",
      { "#AT": "1 by weapon, usually spear (1d6) or scimitar (1d8)", D: "" },
      [
        [1, "spear", "1d6", "melee", 0],
        [1, "scimitar", "1d8", "melee", 1],
      ],
    ],
    [
      "Guard",
      { "#AT": "2 weapons (typically axe 1d8 or club 1d4)", D: "" },
      [
        [2, "axe", "1d8", "melee", 0],
        [2, "club", "1d4", "melee", 1],
      ],
    ],
    [
      "Ghoul",
      { "#AT": "2 claws/1 bite", D: "1-3 all + special" },
      [
        [2, "claws", "1d3", "natural", 0],
        [1, "bite", "1d3", "natural", 0],
      ],
    ],
    [
      "Beast",
      { "#AT": "1 bite or 6 tail spikes", D: "2-8 or 1-6 each" },
      [
        [1, "bite", "2d4", "natural", 0],
        [6, "tail spikes", "1d6", "missile", 1],
      ],
    ],
    [
      "Beast",
      { "#AT": "1 tail club/1 rock fist/1 spike", D: "1-8/1-6/1-4" },
      [
        [1, "tail club", "1d8", "natural", 0],
        [1, "rock fist", "1d6", "natural", 0],
        [1, "spike", "1d4", "natural", 0],
      ],
    ],
    ["Slime", { D: "2d4/special" }, [[1, "", "2d4", "natural", 0]]],
  ])("%s with %j", (name, values, expected) => {
    expect(blows(one(values, name))).toEqual(expected);
    expect(codes(one(values, name))).toEqual([]);
  });

  it("uses the printed multiplier when the number of attacks disagrees with it", () => {
    const reading = one({ "#AT": "7-9 + beak", D: "1-4 (x4), beak 2-8" });
    expect(reading.attacks).toMatchObject([
      { count: 4, damage: "1d4", note: "" },
      { count: 1, name: "beak", note: "" },
    ]);
    expect(codes(reading)).toContain("damageUnpaired");
  });

  it.each([
    ["1 crossbow", "1-6", { short: 60, medium: 120, long: 180 }],
    ["1 thrown spear", "1-6", { short: 20, medium: 40, long: 60 }],
    ["1 bow (range 40/80/120)", "1-6", { short: 40, medium: 80, long: 120 }],
    ["1 jet", "1-6 (range 27 m)", { short: 30, medium: 60, long: 90 }],
  ])("gives %s for %s its range", (attacks, damage, range) => {
    const reading = one({ "#AT": attacks, D: damage });
    expect(toMonster(reading).attacks).toMatchObject([{ system: { range, damage: "1d6" } }]);
    expect(codes(reading)).toEqual([]);
  });

  it("makes a touch attack of a touch only where it passes through armour", () => {
    const [shade] = read("Shade: HD 3d12; AC 13; Atk Incorporeal touch +3 melee (1d6); SV Fort +1, Ref +3, Will +4");
    expect([shade, one({ "#AT": "1 touch" })].map(({ attacks }) => attacks[0].touch)).toEqual([true, false]);
  });
});

describe("labels", () => {
  it.each([
    ["Dwarf: AC 4; D1; hp 6; MV 60' (20'); #AT 1; D 1-8; Save D1; ML 8", { hitDice: 1, attacks: [{ damage: "1d8" }] }],
    ["Dwarf: AC 4, D 3, hp 16, MV 60' (20'), #AT 1, D 1-8, Save D3", { hitDice: 3, attacks: [{ damage: "1d8" }] }],
    ["Elf: AC 5; E2; hp 7; #AT 1; D 1-6; Save E2", { hitDice: 2 }],
    ["Cook: AC 9; NM; hp 3; #AT 1; D 1-4; Save NM", { hitDice: 0.5 }],
    ["Gnat: AC 6; HD 1/2; #AT 1; D1; hp 2", { hitDice: 0.5, attacks: [{ damage: "1" }] }],
    [
      "Sable\nFemale Chaotic Thief lvl 4, S:9 I:12 W:8 C:11 D:16 X:13 Hit Dice: 2 HP:7 AC:7",
      { name: "Sable", hitDice: 2, attacks: [], abilities: { dex: 16, cha: 13 } },
    ],
    ["Thug: Str 15, Dex 9, Con 12; AC 7; HD 1", { name: "Thug", abilities: { str: 15, con: 12, wis: null } }],
    [
      "Snail\nFrequency: Rare\nArmor Class: AC 2 (shell) or AC 8\nHit Dice: HD 4\nDamage/Attack: 1d6",
      { name: "Snail", ac: 18, hitDice: 4 },
    ],
    [
      "Eel\nHD: [2+1]AC: [5]#Att: [1]SpDef: [Nil]Mv: [Sw 12]\nTHAC0: [19]Dmg: [2-8]",
      { ac: 15, attackBonus: 1, hitDiceModifier: 1, attacks: [{ damage: "2d4" }] },
    ],
    ["Muck [AL N, MV 30' (10'), AC 8, HD 4, #AT 1, DM 2d6, SV F2]", { attacks: [{ count: 1, damage: "2d6" }] }],
    [
      "HERON\nARMOR CLASS: 6\nHIT DICE: 3\nRARITY: Common\nLEVEL/X.P.: 2 / 50 + 3/hp",
      { xp: 50, xpPerHp: 3, notes: ["RARITY: Common"] },
    ],
    [
      "Tick\n\nClimate Temperate\nFrequency Rare\nDiet Blood\nTreasure none at all\nArmor Class 3\nHit Dice 2\nDamage 1d4",
      { name: "Tick", ac: 17, leftover: [] },
    ],
    [
      "Moth\n\nFrequncy: Rare\n# Appearing: 2d4\nArmour Clas: 7\nMove rate: 15\nHit Dice: 1\nDmg/Attack: 1d3",
      { name: "Moth", ac: 13, appearing: "2d4", movement: "15" },
    ],
    ["Moth\nHabitat: Attics\nArmor Class: 7\nHit Dice: 1", { name: "Moth", leftover: ["Habitat: Attics"] }],
    [
      "Moth: AC 7; HD 1; #AT 2; HRM 1d3/1d3; MV 12",
      { attacks: [{ count: 2, damage: null }], notes: ["#AT: 2 HRM 1d3/1d3"] },
    ],
    ["Idol: HD 6; AC 3[16]; Atk fist (2d6); Save 11; CL/XP; 7/600", { xp: 600 }],
    ["Imp (1 HD, AC 6, 4 hp, MV 9)", { name: "Imp", hitDice: 1, hp: [4], notes: [] }],
    ["Tam, Lawful Cleric 3: AC 4, hp 14, #AT 1, D 1-6", { name: "Tam", hitDice: 3, attacks: [{ kind: "melee" }] }],
    ["Hild (F4): D:17 AC 3; hp 28", { attacks: [], notes: ["D: 17"] }],
    ["Wasp: AC 4, HD 4, #AT 1, D 1-4, Sv. F2", { saveAs: "F2" }],
    [
      "Bear: AC 6; HD 5; #AT 3; D 1-6/1-6/1-8 (paw/paw/bite)",
      { attacks: [{ count: 2, name: "paw" }, { name: "bite" }] },
    ],
    ["Bear: AC 6; HD 5; #AT 3; D 1-6(x2), 1-8", { attacks: [{ count: 2, note: "" }, { count: 1 }] }],
    [
      "Men: HD 1; AC 7[12]; Atk 1 weapon, spear (1d6) or sword (1d8)",
      { attacks: [{ name: "spear" }, { name: "sword", routine: 1 }] },
    ],
    ["Men: HD 1; AC 7[12]; Atk by weapon (usually spear, 1d6)", { attacks: [{ name: "spear", damage: "1d6" }] }],
    ["Newt: AC 8, HD 1, ML 6. There are 2 of them (hp 3, 4).", { count: 2, hp: [3, 4], leftover: [] }],
    ["Newt: AC 8, HD 1, ML 6. 2 of them are asleep.", { count: 1, leftover: ["2 of them are asleep."] }],
    ["Giant Fly: AC 6, HD 2, #AT 1, D 1-8", { name: "Giant Fly" }],
    ["Dancing Weapon: HD 2; AC 4[15]", { name: "Dancing Weapon" }],
    [
      'Pilgrims (AC 7, HD 1 each, MV 12", Weapons: Staff or Sling).',
      {
        attacks: [
          { name: "Staff", routine: 0 },
          { name: "Sling", routine: 1 },
        ],
        warnings: expect.arrayContaining([{ code: "formatGuessed" }]),
      },
    ],
    [
      "Hask HD 5 AC 4 great axe (1d10) or 2 darts (1d3) MV 9 SV 12",
      { attacks: [{ damage: "1d10" }, { count: 2, routine: 1 }] },
    ],
    [
      "reed folk HD 3 AC 6 1d4/1d4 F3 MV 12 ML 8",
      { name: "reed folk", ac: 13, morale: 8, saveAs: "F3", attacks: [{ count: 2, damage: "1d4" }] },
    ],
    [
      "NEWT [AC: 8 | HD: 1 | ATK: 1 | DMG: 1d3 ]\n-- 2 are here [HIT POINTS: 5, 3]",
      { count: 2, hp: [5, 3], leftover: [] },
    ],
  ])("%j", (text, expected) => {
    expect(read(text)).toMatchObject([expected]);
  });

  it.each(["Flying:", "Flying", "Soaring:"])("keeps the attacks of two columns with a line for %s", (label) => {
    const page = (name: string) =>
      `${name}\nArmor Class: 5 No. Appearing: 1-4\nHit Dice: 6 Save As: Fighter: 3\nMove: 90' (30') Morale: 8\n` +
      `${label} 240' (80') Treasure Type: E\nAttacks: 2 claws/1 bite Alignment: Neutral\nDamage: 1-4/1-4/2-12\n`;
    const creature = { ac: 14, treasure: "E", attacks: [{ damage: "1d4" }, { damage: "2d6" }] };
    expect(read(page("Crag Cat") + page("Sky Eel"))).toMatchObject([
      { ...creature, name: "Crag Cat" },
      { ...creature, name: "Sky Eel" },
    ]);
  });

  it("takes no count from the last row of the table before", () => {
    const table = (names: string) =>
      `\t${names}\nArmor Class:\t5\t6\nHit Dice:\t7\t3\nSave As:\tFighter: 4\tFighter: 2\n\n`;
    const creatures = read(table("Kite\tHawk") + table("Owl\tRoc"));
    expect(creatures.map(({ count, name }) => `${count} ${name}`)).toEqual(["1 Kite", "1 Hawk", "1 Owl", "1 Roc"]);
  });

  it("parts blocks whose names have no capital", () => {
    const text = "mud crab AC 3 HD 2 MV 6 1d4/1d4 F1; hides\n\nmarsh wisp HD 4 AC 0 1d6 F4 MV 18";
    expect(read(text)).toMatchObject([
      { name: "mud crab", hitDice: 2 },
      { name: "marsh wisp", hitDice: 4 },
    ]);
  });
});

describe("a table with one creature a row", () => {
  const rows = [
    ["Monster", "No.", "Armor Class", "Move in Inches", "Hit Dice", "% In Lair", "Damage"],
    ["Fen Imps", "3", "7", "9", "1/2", "", "1-3"],
    ["Tor Brutes", "", "4", "12", "5+1", "25", "2-12"],
  ];
  const expected = [
    { name: "Fen Imps", count: 3, ac: 12, hitDice: 0.5, notes: [], attacks: [{ damage: "1d3" }] },
    { name: "Tor Brutes", count: 1, ac: 15, hitDice: 5, notes: ["% In Lair: 25"], attacks: [{ damage: "2d6" }] },
  ];

  it.each(["\t", " | ", ";", ","])("parted by %j", (mark) => {
    const creatures = read(rows.map((row) => row.join(mark)).join("\r\n"));
    expect(creatures).toMatchObject(expected);
    expect(creatures.flatMap(({ source }) => read(source))).toEqual(creatures);
  });

  it("in Markdown, among other blocks", () => {
    const [header, ...lines] = rows.map((row) => `| ${row.join(" | ")} |`);
    const text = [block({}, "First"), "", header, "|---|---|", ...lines, "", block({}, "Last")].join("\n");
    expect(read(text)).toMatchObject([{ name: "First" }, ...expected, { name: "Last" }]);
  });

  it("with only spaces between the cells", () => {
    const text =
      "Monster Number Armor Class Move in Inches Hit Dice Treasure\nFen Imps 10-60 7 9 1/2 Nil\nBrutes 1-8 4 12 5+1 Type E";
    expect(read(text)).toMatchObject([
      { name: "Fen Imps", appearing: "10-60", descendingAc: 7, hitDice: 0.5 },
      { name: "Brutes", descendingAc: 4, hitDiceModifier: 1, treasure: "Type E" },
    ]);
  });

  it("ends at a block with labels of its own", () => {
    expect(read("Name,Note,Size,AC,HD\nRat,,S,7,1\nOrcs: AC 6, HD 1, hp 4, 3, 2")).toMatchObject([
      { name: "Rat" },
      { name: "Orcs", hp: [4, 3, 2] },
    ]);
  });

  it("as a spreadsheet shows numbers and totals", () => {
    const creatures = read('Name;Qty;AC;HD;Dmg\n"Old\nWyrm";2,0;1-;9.0;6-Jan\nTotal;2;-1;9;');
    expect(creatures).toMatchObject([
      { name: "Old Wyrm", count: 2, descendingAc: -1, hitDice: 9, attacks: [{ damage: null }] },
    ]);
  });

  it("with a quoted cell, and one cell too many", () => {
    const [bear] = read('Name,AC,HD\n"Bear, Cave",5,7,12');
    expect(bear).toMatchObject({ name: "Bear, Cave", hitDice: 7 });
    expect(bear.warnings).toContainEqual({ code: "notUnderstood", label: "", text: "12" });
  });
});

describe("a character that did not decode", () => {
  it.each([
    ["\ufffd", "U+FFFD"],
    ["\u0096", "U+0096"],
    ["\u0085", "U+0085"],
    ["\u0013 ", "U+0013"],
    ["â€“", "â€“"],
    ["â\u0080\u0093", "U+0080"],
    ["‚Äì", "‚Äì"],
  ])("%j is named, and parts no numbers", (lost, character) => {
    const reading = one({ HD: `1${lost}1`, D: `1${lost}6` });
    expect(reading).toMatchObject({ hitDice: null, attacks: [{ damage: null }] });
    expect(reading.warnings[0]).toMatchObject({ code: "undecoded", character });
  });

  it("is not a question mark taken for a gap", () => {
    expect(one({ D: "1?6" }).attacks).toMatchObject([{ damage: null }]);
  });

  it("is named in UTF-16 that was read a byte at a time, whose plain letters still read", () => {
    const [reading] = read(Buffer.from(block({ D: "1–6" }), "utf16le").toString("utf8"));
    expect(reading).toMatchObject({ ac: 13, attacks: [{ damage: null }] });
    expect(reading.warnings[0]).toMatchObject({ code: "undecoded", character: "U+0000" });
  });

  it("is told only to its own block, or is the reason why there is none", () => {
    expect(read(`${block({})}\n${block({}, "Ca\ufffdon Rat")}`).map(codes)).toEqual([[], ["undecoded"]]);
    expect(readStatBlocks("\ufffd\ufffd")).toEqual({ ok: false, problem: "undecoded", character: "U+FFFD" });
  });

  it("is not seen in sound accents", () => {
    expect(codes(one({}, "Âme Damnée São"))).toEqual([]);
  });
});
