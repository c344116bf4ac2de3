import { classicSaves } from "../rules/base/classic-classes.ts";
import { stepped } from "../rules/base/scales.ts";
import type { Trait } from "../rules/model/profile.ts";
import type { Saves } from "../rules/model/saves.ts";
import type { MonsterData } from "../rules/sheets/actors.ts";
import type { DeepPartial } from "../rules/sheets/fields.ts";
import { averageHitPoints, readHitDice } from "../rules/sheets/hit-dice.ts";
import type { Defences } from "./model/powers.ts";
import type { PrintedHitDice, Reading, Speed } from "./model/types.ts";
import { lookOf } from "./pictures.ts";
import { together } from "./powers/defences.ts";
import { savesAs } from "./save-as.ts";
import { BEFORE_BULLET } from "./text/words.ts";
import { type NewPower, powersOf } from "./to-powers.ts";
import { type NewWeapon, weaponsOf } from "./to-weapons.ts";
import { modifierText } from "./values/hit-dice.ts";

/** What it takes to make the actor, its items and its tokens. Whatever is left out takes the sheet's default. */
export interface NewMonster {
  readonly name: string;
  readonly count: number;
  /** The monster of the compendium whose picture suits it. */
  readonly look: string | null;
  /** One for each creature; null where its hit points are to be rolled. */
  readonly hp: readonly (number | null)[];
  readonly system: DeepPartial<MonsterData>;
  readonly attacks: readonly NewWeapon[];
  readonly powers: readonly NewPower[];
  /** The `trait` of each trait item to make. */
  readonly traits: readonly Trait[];
}

const BEST_BONUS_FROM_HIT_DICE = 15;
/** The Hit Dice from which each further point of attack bonus comes. */
const BASIC_FANTASY_STEPS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32];
const USUAL_DIE = 8;

/** Hit Dice as the sheet reads them. */
export function hitDiceText({
  hitDice,
  hitDiceModifier,
  hitDie,
  hitDiceStars,
  hpFormula,
}: PrintedHitDice): string | null {
  if (hitDice === null) return null;
  // So many hit points that they stand for several dice.
  if (hitDice >= 1 && !hitDie && !hitDiceModifier && hpFormula?.startsWith(`${Math.floor(hitDice)}d`) === false)
    return String(hitDice) + "*".repeat(hitDiceStars);
  const rolled = hitDice < 1 ? USUAL_DIE : Number(/d(\d+)/.exec(hpFormula ?? "")?.[1] ?? USUAL_DIE);
  const sides = hitDie ?? (rolled === USUAL_DIE ? null : rolled);
  const count = hitDice > 0 && hitDice < 1 && Number.isInteger(1 / hitDice) ? `1/${1 / hitDice}` : String(hitDice);
  const text = `${count}${sides ? `d${sides}` : ""}${modifierText(hitDiceModifier)}`;
  const further = `${text}${/\+\d+d\d+$/.exec(hpFormula ?? "")?.[0] ?? ""}`;
  if (Number.isInteger(hitDice) && readHitDice(further)?.formula === hpFormula)
    return further + "*".repeat(hitDiceStars);
  const asHitPoints = hitDice < 1 && hpFormula !== null && readHitDice(text)?.formula !== hpFormula;
  return (asHitPoints ? `${hpFormula} hp` : text) + "*".repeat(hitDiceStars);
}

function savesOf({ save, saves, saveBonuses, saveAs }: Reading): Partial<Record<keyof Saves, number | null>> {
  return saveBonuses ?? saves ?? (save === null ? savesAs(saveAs) : classicSaves([save, save, save, save, save]));
}

/** About 1 higher than ours, as its AC is, and both are kept. */
export function basicFantasyBonus(hitDice: number): number {
  return stepped(hitDice, 0, BASIC_FANTASY_STEPS);
}

export function attackBonusOf({ attackBonus, format, hitDice }: Reading): number | null {
  if (attackBonus !== null || hitDice === null) return attackBonus;
  if (format === "basicFantasy") return basicFantasyBonus(hitDice);
  const equalsHitDice = format === "swordsWizardry" || format === "whiteBox";
  return equalsHitDice ? Math.min(BEST_BONUS_FROM_HIT_DICE, Math.floor(hitDice)) : null;
}

/** Leaves out what was not printed. */
function known<Values extends object>(values: Values): { [Key in keyof Values]?: NonNullable<Values[Key]> } {
  const entries = Object.entries(values).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(entries) as ReturnType<typeof known<Values>>;
}

function defencesOf({ nature }: Reading, defences: Defences): DeepPartial<MonsterData["defences"]> {
  const {
    leastPlus = 1,
    harmedAlsoBy = [],
    immunities = [],
    halves = [],
    reduction = 0,
    reductionBypass = "",
  } = defences;
  return {
    harmedBy: nature.needs.value ?? "anything",
    leastPlus,
    harmedAlsoBy: harmedAlsoBy.join(", "),
    immunities: immunities.join(", "),
    halves: halves.join(", "),
    reduction,
    reductionBypass,
  };
}

/** The part of AC that being caught flat-footed takes away. */
function dexToAcOf({ ac, flatFootedAc }: Reading): number | null {
  return ac === null || flatFootedAc === null ? null : ac - flatFootedAc;
}

function hitPointsOf({ hp, hpFormula }: Reading): number | null {
  return hp[0] ?? (hpFormula === null ? null : averageHitPoints(hpFormula));
}

export function xpOf(reading: Reading): number | null {
  return reading.xp === null ? null : reading.xp + (reading.xpPerHp ?? 0) * (hitPointsOf(reading) ?? 0);
}

/** The one that the sheet gets: on land, if it moves there at all. */
export function mainSpeed({ speeds }: Pick<Reading, "speeds">): Speed | undefined {
  const moving = speeds.filter(({ feetPerRound }) => feetPerRound);
  return moving.find(({ mode }) => mode === "land") ?? moving[0] ?? speeds[0];
}

/** The rules know a flier by a word in its movement, which `3"/18"` lacks. */
export function movementOf({ movement, speeds }: Reading): string {
  const isUnsaid = speeds.some(({ mode }) => mode === "fly") && !/\bfl/i.test(movement);
  return isUnsaid ? `${movement} (flies)` : movement;
}

function bulletALine(prose: string): string {
  return prose.replace(BEFORE_BULLET, "\n");
}

export function notesOf({ nameNote, special, specialAttacks, specialDefenses, notes, leftover }: Reading): string {
  return [nameNote, special, specialAttacks, specialDefenses, notes.join("\n"), ...leftover.map(bulletALine)]
    .filter(Boolean)
    .join("\n\n");
}

export function toMonster(reading: Reading): NewMonster {
  const { name, count, nature } = reading;
  const hp = hitPointsOf(reading);
  const defences = together(reading.powers.flatMap((power) => power.defences ?? []));
  return {
    name,
    count,
    look: lookOf(reading),
    hp: Array.from({ length: count }, (_, index) => reading.hp[index] ?? null),
    system: {
      ...known({
        hp: hp === null ? null : { value: hp, max: hp },
        hitDice: hitDiceText(reading),
        ac: reading.ac,
        dexToAc: dexToAcOf(reading),
        speed: mainSpeed(reading)?.feetPerRound,
        reach: reading.reach,
        abilities: reading.abilities && known(reading.abilities),
      }),
      rollsHp: !reading.hp.length,
      size: nature.size.value,
      legs: nature.legs.value,
      humanoid: nature.humanoid.value,
      undead: nature.undead.value,
      defences: defencesOf(reading, defences),
      turnResistance: defences.turnResistance ?? 0,
      morale: reading.morale,
      alignment: reading.alignment,
      movement: movementOf(reading),
      appearing: reading.appearing,
      treasure: reading.treasure,
      notes: notesOf(reading),
      source: reading.source,
      typed: {
        attackBonus: attackBonusOf(reading),
        touchAc: reading.touchAc,
        initiative: reading.initiative,
        xp: xpOf(reading),
        saves: savesOf(reading),
      },
    },
    attacks: weaponsOf(reading),
    powers: powersOf(reading),
    traits: [...(nature.kind.value ? [nature.kind.value] : []), ...(defences.traits ?? [])],
  };
}
