/** Invented actors, in the shapes that the three systems export. */
import { laidOver } from "../../src/convert/furnish.ts";

const value = (each: unknown) => ({ value: each });
const values = (record: object) => Object.fromEntries(Object.entries(record).map(([key, each]) => [key, value(each)]));
export const item = (type: string, name: string, system: object = {}, more: object = {}) => ({
  type,
  name,
  system,
  ...more,
});
export const changed = (actor: object, changes: object) => laidOver(actor, changes);

export const oseWeapon = (name: string, damage: string, more: object = {}) =>
  item("weapon", name, {
    damage,
    bonus: 0,
    melee: true,
    missile: false,
    pattern: "transparent",
    tags: [],
    quantity: { value: 1, max: 0 },
    ...more,
  });
export const oseArmour = (name: string, type: string, ac: number, aac: number | null, equipped = true) =>
  item("armor", name, { type, ac: value(ac), aac: value(aac), equipped });
export const oseGear = (name: string, quantity: number, more: object = {}) =>
  item("item", name, { quantity: { value: quantity, max: 0 }, weight: 0, cost: 0, treasure: false, ...more });

export const BRYN = {
  name: "Bryn Ashdown",
  type: "character",
  img: "icons/svg/mystery-man.svg",
  _stats: { systemId: "ose", exportSource: { uuid: "Actor.brynAshdown00001" } },
  prototypeToken: {
    name: "Bryn",
    actorLink: true,
    disposition: 1,
    sight: { enabled: true, range: 5 },
    bar1: { attribute: "hp" },
  },
  system: {
    hp: { hd: "2d8", value: 11, max: 14 },
    ac: { value: 0, mod: 0 },
    aac: { value: 0, mod: 0 },
    thac0: { value: 19, bba: 0, mod: { melee: 0, missile: 0 } },
    saves: values({ death: 12, wand: 13, paralysis: 14, breath: 15, spell: 16 }),
    scores: values({ str: 16, int: 9, wis: 10, dex: 13, con: 12, cha: 8 }),
    movement: { base: 120 },
    config: { movementAuto: true },
    languages: value(["Common", "Goblin"]),
    details: {
      class: "Fighter",
      level: 2,
      alignment: "Lawful",
      xp: { value: 2150, next: 4000, bonus: 0, share: 100 },
      biography:
        "<p>Owes the miller 3&nbsp;gp &amp; a goose.</p><script>window.ran = true</script><img src=x onerror='window.ran = true'>",
    },
  },
  items: [
    oseArmour("Chainmail", "heavy", 5, 14),
    oseArmour("Shield", "shield", 1, null),
    oseWeapon("Long bow", "1d6", {
      melee: false,
      missile: true,
      equipped: true,
      range: { short: 70, medium: 140, long: 210 },
    }),
    oseWeapon("Longsword +1", "1d8", { bonus: 1, equipped: true }),
    oseGear("Torches (6)", 1),
    oseGear("Gold (gp)", 37, { treasure: true, cost: 1, weight: 1 }),
    oseGear("Jade frog", 1, { treasure: true, cost: 250, weight: 10, description: "<p>It is warm.</p>" }),
  ],
};

export const ISOLDE = {
  _id: "isoldeOfTheFen01",
  name: "Isolde of the Fen",
  type: "character",
  system: {
    hitPoints: { value: 5, max: 5 },
    ...values({
      armorClass: 11,
      attackBonus: 1,
      move: "40'",
      level: 2,
      class: "Magic-User",
      race: "Elf",
      biography: "",
    }),
    biography: "<p>Reads by candle.</p>",
    saves: values({ death: 13, wands: 12, paralysis: 12, breath: 16, spells: 13 }),
    abilities: values({ str: 8, int: 17, wis: 11, dex: 10, con: 9, cha: 13 }),
    money: values({ pp: 0, gp: 12, ep: 0, sp: 40, cp: 3 }),
    spellsPerLevel: value({ 1: 2, 2: 0 }),
    xp: { value: "2,600", next: 5000 },
  },
  items: [
    item("weapon", "Dagger", values({ damage: "1d4", bonusAb: 0, range: "Melee/10/20/30", price: "2 gp", weight: 1 })),
    item("spell", "Magic Missile", values({ spellLevel: 1, prepared: 1, class: "Magic-User" })),
    item("spell", "Light*", values({ spellLevel: 1, prepared: 0, class: "Magic-User" })),
    item("spell", "Eel Tongue", {
      ...values({ spellLevel: 1, prepared: 1, class: "Magic-User", range: "touch", duration: "1 turn" }),
      description: "<p>Speak with eels.</p>",
    }),
  ],
};

export const TOBIT = {
  name: "Tobit Reed",
  type: "character",
  flags: { exportSource: { system: "swords-wizardry" } },
  system: {
    hp: { value: 17, max: 19 },
    ...values({ save: 12, ac: 5, aac: 14, moveRate: "9", level: "3", xp: "5200" }),
    tHAC0: 17,
    tHAACB: 2,
    class: "Ranger",
    ancestry: "Human",
    abilities: values({ str: 15, int: 12, wis: 13, dex: 14, con: 15, cha: 7 }),
    modifiers: values({ toHit: 0, damage: 0, missileToHit: 1, ac: 1, hp: 1, openDoors: 2 }),
    treasure: { gp: 55, sp: 0, gems: "a cracked opal" },
    spellSlots: { 1: { max: 1, memorized: ["cure", "gone"] } },
  },
  items: [
    item("armor", "Plate", { effectOnAC: 6, quantity: 1 }),
    item("armor", "Leather", { effectOnAC: -2, quantity: 1 }),
    item("armor", "Shield", { effectOnAC: 1, quantity: 1 }),
    item("weapon", "Axe, hand", {
      damageFormula: "1d6 + @damage.v",
      modifier: "0",
      missile: false,
      range: 10,
      quantity: 1,
    }),
    item("spell", "Cure Light Wounds", { spellLevel: "1" }, { _id: "cure" }),
    item("feature", "Tracking", { formula: "d100", target: "90", targetType: "descending" }),
  ],
};

export const GNAWER = {
  _id: "marshGnawer00001",
  name: "Marsh Gnawer",
  type: "monster",
  img: "systems/ose/assets/default/monster.png",
  _stats: { systemId: "ose-dev" },
  prototypeToken: { name: "Gnawer", width: 1, height: 1, disposition: -1 },
  system: {
    hp: { hd: "2d8+1", value: 10, max: 10 },
    ac: { value: 6, mod: 0 },
    aac: { value: 13, mod: 0 },
    thac0: { value: 15, bba: 4, mod: { melee: 0, missile: 0 } },
    saves: values({ death: 10, wand: 11, paralysis: 12, breath: 13, spell: 14 }),
    movement: { base: 90 },
    details: {
      xp: "1,100",
      morale: "9",
      specialAbilities: "1",
      movement: "90’ (30’)",
      appearing: { d: "1d6", w: "2d8" },
      treasure: { table: "@UUID[RollTable.abc]{Type C}" },
      biography: "<p>A wet, grey thing.</p>",
    },
  },
  items: [
    oseWeapon("Claw", "1d3", { pattern: "red", counter: { max: 2 } }),
    oseWeapon("Bite", "1d6 +1", { pattern: "red", counter: { max: 1 }, save: "paralysis" }),
    oseWeapon("Rock", "1d4", { pattern: "yellow", counter: { max: 1 }, melee: false, missile: true }),
    item("ability", "Paralysis", {
      save: "paralysis",
      description: "<p>For [[/r 1d4]] turns (<strong>save versus paralysis</strong>).</p>",
    }),
    item("ability", "Mud", { description: "<p>Deals double damage to anyone who is knee-deep in mud.</p>" }),
    item("ability", "Hoarder", { description: "<p>Collects spoons.</p>" }),
  ],
};

export const HERON = {
  name: "Iron Heron",
  type: "monster",
  _stats: { systemId: "basicfantasyrpg" },
  system: {
    hitPoints: { value: null, max: null },
    hitDice: { number: 9, size: "d8", mod: 2 },
    ...values({
      armorClass: 17,
      attackBonus: 1,
      xp: 0,
      move: "20' Fly 60' (10')",
      morale: 10,
      specialAbility: 2,
      treasureType: "D",
    }),
    saves: values({ death: 9, wands: 10, paralysis: 12, breath: 12, spells: 13 }),
    biography: "<p>No. of Attacks: 2 talons/1 beak</p><p>It stands very still.</p>",
  },
  items: [
    item("weapon", "Talon", values({ damage: "1d6", range: "Melee" })),
    item("weapon", "Beak", values({ damage: "2d6", range: "Melee", bonusAb: 2 })),
    item("weapon", "Rust (Cone) Breath Weapon", values({ damage: "4d8", range: "30" })),
    item("feature", "Immune to Poison", { description: "" }),
  ],
};

export const LURCHER = {
  name: "Bog Lurcher",
  type: "npc",
  system: {
    hp: { value: 13, max: 13 },
    ...values({ save: 14, ac: 7, aac: 10, moveRate: "9 (swim 12)", xp: 120 }),
    tHAC0: 19,
    tHAACB: 3,
    hd: "3+1",
    morale: 8,
    cl: 4,
    special: "immune to cold",
  },
  items: [
    item("weapon", "2 claws", { damageFormula: "1d4" }),
    item("weapon", "bite", { damageFormula: "1d8", specialDamage: "Poison" }),
    item("weapon", "spear", { damageFormula: "1d6" }),
  ],
};

export const PARTY = [BRYN, ISOLDE, TOBIT];
export const MONSTERS = [GNAWER, HERON, LURCHER];
